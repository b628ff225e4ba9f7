import type { Server } from 'node:http';
import type { Socket } from 'node:net';

const SWEEP_MS = 100;
const GRACE_MS = 15_000;

/**
 * Gives a function that runs `close` while it lets requests under way finish. By itself a server
 * would also wait for connections that fall idle, and for those that a browser opened ahead.
 */
export function drainerOf(server: Server): (close: () => Promise<unknown>) => Promise<void> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );
  return async (close) => {
    const cutOffAt = Date.now() + GRACE_MS;
    const sweep = setInterval(() => {
      if (server.listening) return;
      server.closeIdleConnections();
      for (const socket of sockets)
        if (socket.bytesRead === 0 || Date.now() > cutOffAt) socket.destroy();
    }, SWEEP_MS);
    await close().finally(() => clearInterval(sweep));
  };
}
