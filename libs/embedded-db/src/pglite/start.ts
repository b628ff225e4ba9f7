import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { listenOnLoopback, type Running } from '@istaka/supervisor';
import type { DataFolder } from '../data-folder.js';
import { serveConnection } from './connection.js';
import { SharedSession } from './shared-session.js';

const CREATE_THREAD = new URL('./create-thread.js', import.meta.url);

export async function startPglite(
  folder: DataFolder,
  password: string,
  knownPort: number,
): Promise<Running> {
  // V8 then optimises only what stays hot, which spares 50 MB and the time to compile the rest.
  setFlagsFromString('--wasm-tiering-budget=500000000');
  const { PGlite } = await import('@electric-sql/pglite');
  if (!folder.engine()) {
    const staging = folder.freshStaging();
    // Making a cluster takes hundreds of megabytes, which a thread gives back when it ends.
    await once(new Worker(CREATE_THREAD, { workerData: staging }), 'exit');
    renameSync(staging, folder.cluster('pglite'));
  }
  const database = await PGlite.create(folder.cluster('pglite'), {
    // The system caches the files anyway.
    startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'],
  });
  await database.exec("SET timezone = 'UTC'");

  const session = new SharedSession(database);
  const server = createServer({ noDelay: true }, (socket) => {
    void serveConnection(socket, session, password);
  });
  return {
    port: await listenOnLoopback(server, knownPort),
    async stop() {
      server.close();
      await session.close();
    },
  };
}
