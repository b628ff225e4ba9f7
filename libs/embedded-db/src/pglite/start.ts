import { renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { listenOnLoopback, type Running } from '@istaka/supervisor';
import type { DataFolder } from '../data-folder.js';
import { serveConnection } from './connection.js';
import { SharedSession } from './shared-session.js';

export async function startPglite(
  folder: DataFolder,
  password: string,
  knownPort: number,
): Promise<Running> {
  const { PGlite } = await import('@electric-sql/pglite');
  if (!folder.engine()) {
    const staging = folder.freshStaging();
    await (await PGlite.create(staging)).close();
    renameSync(staging, folder.cluster('pglite'));
  }
  const database = await PGlite.create(folder.cluster('pglite'));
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
