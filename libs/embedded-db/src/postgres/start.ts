import { chmodSync, readFileSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK, type Running } from '@istaka/supervisor';
import type { DataFolder } from '../data-folder.js';
import { findPostgres, type Installation, OLDEST_MAJOR } from './binaries.js';
import { createCluster } from './create.js';
import { launchAsChild, launchByPgCtl, type Launched } from './launch.js';
import { askToShutDown, clearOrphan } from './postmaster.js';
import type { Place } from './program.js';

export interface PostgresServer extends Required<Running> {
  pid: number;
  /** Resolves when the server ends without having been asked to. */
  crashed: Promise<void>;
}

const ATTEMPTS = 5;

// The defaults of these two systems leave a commit in the drive's own cache.
const WAL_SYNC_METHODS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'fsync_writethrough',
  win32: 'fsync',
};
const WAL_SYNC_METHOD = WAL_SYNC_METHODS[process.platform];

const MEMORY_MB = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
// Only a long history comes to use it all.
const BUFFERS_MB = Math.round(Math.min(1024, Math.max(128, MEMORY_MB / 16)));

const SETTINGS = [
  ...(WAL_SYNC_METHOD ? [`wal_sync_method=${WAL_SYNC_METHOD}`] : []),
  `listen_addresses=${LOOPBACK}`,
  'unix_socket_directories=',
  'max_connections=200',
  `shared_buffers=${String(BUFFERS_MB)}MB`,
  // The default is for a spinning disk, and has a search read a whole table.
  'random_page_cost=1.1',
  // It would compile short statements that it expects to be long.
  'jit=off',
  'timezone=UTC',
  // A refused statement would be logged with its values, which may be secrets.
  'log_min_messages=log',
  'log_checkpoints=off',
];

function installationFor(folder: DataFolder): Installation {
  const major = folder.engine()
    ? Number(readFileSync(join(folder.cluster('postgres'), 'PG_VERSION'), 'utf8'))
    : undefined;
  const installation = findPostgres(major);
  if (installation) return installation;
  const need = major
    ? `${folder.path} was made by PostgreSQL ${major}, which was not found.`
    : `ISTAKA_EMBEDDED is postgres, but no PostgreSQL ${OLDEST_MAJOR} or later was found.`;
  throw new Error(`${need} Install it, or name the folder of its programs in ISTAKA_POSTGRES_BIN.`);
}

function watch(place: Place, server: Launched, port: number): PostgresServer {
  const { pid } = server;
  let stopping = false;
  let hasEnded = false;
  void server.ended.then(() => (hasEnded = true));
  return {
    port,
    pid,
    crashed: new Promise((resolve) => void server.ended.then(() => stopping || resolve())),
    async stop() {
      stopping = true;
      // Its process id may be a stranger's by now.
      if (!hasEnded) await askToShutDown(place, pid);
      await server.ended;
    },
  };
}

/** Makes the cluster if there is none. */
export async function startPostgres(
  folder: DataFolder,
  password: string,
  port: number,
  launch = process.platform === 'win32' ? launchByPgCtl : launchAsChild,
): Promise<PostgresServer> {
  const installation = installationFor(folder);
  if (!folder.engine()) await createCluster(installation, folder, password);
  const place = { installation, folder: folder.cluster('postgres'), log: folder.postgresLog };
  // Copying a folder often widens its permissions, which PostgreSQL refuses.
  chmodSync(place.folder, 0o700);

  for (let attempt = 1; ; attempt++) {
    await clearOrphan(place);
    const settings = [...SETTINGS, `port=${port}`].flatMap((setting) => ['-c', setting]);
    try {
      return watch(place, await launch(place, settings), port);
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
    }
    // The sessions of a killed server hold its shared memory for a moment longer.
    await sleep(attempt * 200);
  }
}
