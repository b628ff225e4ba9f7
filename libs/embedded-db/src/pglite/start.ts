import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { listenOnLoopback, moveIntoPlace, type Running } from '@istaka/supervisor';
import type { DataFolder } from '../data-folder.js';
import { serveConnection } from './connection.js';
import { SharedSession } from './shared-session.js';

export async function startPglite(
  folder: DataFolder,
  password: string,
  port: number,
): Promise<Running> {
  // V8 then optimises only what stays hot, which spares 50 MB and the time to compile the rest.
  setFlagsFromString('--wasm-tiering-budget=500000000');
  const { createDurably, openDurably } = await import('./durable.js');
  if (!folder.engine()) {
    const staging = folder.freshStaging();
    await createDurably(staging);
    await moveIntoPlace(staging, folder.cluster('pglite'));
  }
  // The system caches the files anyway.
  const database = await openDurably(folder.cluster('pglite'), ['-c', 'shared_buffers=16MB']);
  // The one session ignores what each connection asks for, and BullMQ asks for its schema.
  await database.exec("SET timezone = 'UTC'; SET search_path = public, bullmq");

  const session = new SharedSession(database);
  const server = createServer({ noDelay: true }, (socket) => {
    void serveConnection(socket, session, password);
  });
  return {
    port: await listenOnLoopback(server, port),
    async stop() {
      server.close();
      await session.close();
    },
  };
}
