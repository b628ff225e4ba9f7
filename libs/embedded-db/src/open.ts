import { rmSync } from 'node:fs';
import { LOOPBACK, messageOf, runTask, superviseChild, waitUntil } from '@istaka/supervisor';
import { DataFolder, type Engine } from './data-folder.js';
import type { KeeperJob } from './keeper.js';
import { type LockResult, takeLock } from './lock.js';
import { findPostgres } from './postgres/binaries.js';
import { supervisePostgres } from './postgres/supervised.js';

export interface EmbeddedOptions {
  folder: string;
  engine: Engine | 'auto';
}

export interface EmbeddedDatabase {
  url: string;
  engine: Engine;
  /** The data folder, where the database is in one. */
  folder?: string;
  /** What whoever started it should be told. */
  notices: string[];
  stop(): Promise<void>;
}

// By way of dist, because tests load this file from src and Node cannot run TypeScript.
const KEEPER = new URL('../dist/keeper.js', import.meta.url);
const ATTACH_TIMEOUT_MS = 60_000;

function addressOf(
  folder: DataFolder,
  engine: Engine,
  port: number,
): Omit<EmbeddedDatabase, 'stop'> {
  const url = `postgres://postgres:${folder.password()}@${LOOPBACK}:${port}/postgres`;
  return { url, engine, folder: folder.path, notices: [] };
}

async function start(folder: DataFolder, engine: Engine): Promise<EmbeddedDatabase> {
  const job: KeeperJob = { folder: folder.path, engine, password: folder.password() };
  // Making a PGlite cluster takes hundreds of megabytes, which a process gives back only by ending.
  // A keeper also finishes making a cluster if this process is killed.
  if (!folder.engine()) await runTask('database', KEEPER, job);
  // On Windows there is no shell to shut PostgreSQL down after us.
  const { port, stop } =
    engine === 'postgres' && process.platform !== 'win32'
      ? await supervisePostgres(folder, job.password)
      : await superviseChild('database', KEEPER, job);
  try {
    folder.publishPort(port);
    return { ...addressOf(folder, engine, port), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function startBestAvailable(folder: DataFolder): Promise<EmbeddedDatabase> {
  if (!findPostgres()) return start(folder, 'pglite');
  try {
    return await start(folder, 'postgres');
  } catch (error) {
    // This cluster is new and has never taken a connection.
    rmSync(folder.cluster('postgres'), { recursive: true, force: true });
    const database = await start(folder, 'pglite');
    return { ...database, notices: [messageOf(error), 'The database is PGlite instead.'] };
  }
}

function startChosen(folder: DataFolder, wanted: Engine | 'auto'): Promise<EmbeddedDatabase> {
  const madeBy = folder.engine();
  if (wanted === 'auto') return madeBy ? start(folder, madeBy) : startBestAvailable(folder);
  if (madeBy && madeBy !== wanted) {
    throw new Error(
      `ISTAKA_EMBEDDED is ${wanted}, but ${folder.path} holds a ${madeBy} database. ` +
        'Unset it, or use another data folder.',
    );
  }
  return start(folder, wanted);
}

async function lockFolder(folder: DataFolder): Promise<LockResult> {
  try {
    folder.create();
    return await takeLock(folder.lock('owner'));
  } catch (cause) {
    throw new Error(
      `Cannot use ${folder.path} as the data folder: ${messageOf(cause)}. Name another with --data or ISTAKA_DATA.`,
      { cause },
    );
  }
}

async function own(
  folder: DataFolder,
  engine: Engine | 'auto',
  release: () => void,
): Promise<EmbeddedDatabase> {
  try {
    folder.withdrawPort();
    const database = await startChosen(folder, engine);
    const stop = async (): Promise<void> => {
      folder.withdrawPort();
      await database.stop();
      release();
    };
    let stopping: Promise<void> | undefined;
    return { ...database, stop: () => (stopping ??= stop()) };
  } catch (error) {
    release();
    throw error;
  }
}

function inUse(folder: DataFolder, holder: number): Error {
  return new Error(
    `The data folder ${folder.path} is in use by another Istaka (process ${holder}). ` +
      'Stop that one, or choose another folder with --data.',
  );
}

/** Starts the folder's database, making it first if need be. Refuses a folder that is in use. */
export async function openEmbeddedDatabase(options: EmbeddedOptions): Promise<EmbeddedDatabase> {
  const folder = new DataFolder(options.folder);
  const lock = await lockFolder(folder);
  if (!lock.held) throw inUse(folder, lock.holder);
  return own(folder, options.engine, lock.release);
}

/**
 * The database that a folder already holds: shared with the process that is running it, and
 * otherwise started. `stop` stops only what this call started.
 */
export async function attachEmbeddedDatabase(options: EmbeddedOptions): Promise<EmbeddedDatabase> {
  const folder = new DataFolder(options.folder);
  const engine = folder.engine();
  if (!engine)
    throw new Error(`There is no database in ${folder.path}. Name its folder with --data.`);
  const lock = await lockFolder(folder);
  if (lock.held) return own(folder, options.engine, lock.release);

  await waitUntil(() => folder.port() !== undefined, ATTACH_TIMEOUT_MS);
  const port = folder.port();
  if (port === undefined) throw inUse(folder, lock.holder);
  return { ...addressOf(folder, engine, port), stop: () => Promise.resolve() };
}
