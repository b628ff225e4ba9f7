// PGlite starts PostgreSQL with fsync off, and its file system has no fsync. This gives it both.
import { fstatSync, fsyncSync, statSync } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** What is used here of Emscripten's file system for Node. `nfd` is Node's descriptor. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  /** Turns Node's error into the error number that PostgreSQL gets. */
  tryFSOperation(operation: () => void): void;
}

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  // Emscripten passes fsync on, but answers fdatasync by itself.
  ...['fsync=on', 'wal_sync_method=fsync'].flatMap((setting) => ['-c', setting]),
];

const FLUSHES_AT_ONCE = 64;
const canFlushFolders = process.platform !== 'win32';

function addFsync(module: object): void {
  const files = (module as { NODEFS: HostFiles }).NODEFS;
  files.stream_ops.fsync = ({ nfd }) => {
    files.tryFSOperation(() => {
      if (canFlushFolders || !fstatSync(nfd).isDirectory()) fsyncSync(nfd);
    });
    return 0;
  };
}

class FlushingFS extends NodeFS {
  override init(...[database, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    return super.init(database, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

/** A commit is on the disk before it is answered. */
export function openDurably(cluster: string, params: string[]): Promise<PGlite> {
  return PGlite.create({ fs: new FlushingFS(cluster), startParams: [...START_PARAMS, ...params] });
}

async function flush(path: string): Promise<void> {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && !canFlushFolders) return;
  const file = await open(path, isFolder ? 'r' : 'r+');
  await file.sync().finally(() => file.close());
}

/** PostgreSQL flushes only what it changes, so the files that it is given are flushed here. */
export async function createDurably(cluster: string): Promise<void> {
  await (await PGlite.create(cluster)).close();
  const names = ['.', ...(await readdir(cluster, { recursive: true }))];
  while (names.length > 0) {
    await Promise.all(names.splice(0, FLUSHES_AT_ONCE).map((name) => flush(join(cluster, name))));
  }
}
