import { createServer } from 'node:net';
import { freePort } from './free-port.js';
import { listenOnLoopback } from './probes.js';

// Every search then begins at the same port.
beforeEach(() => jest.spyOn(Math, 'random').mockReturnValue(0.5));
afterEach(() => jest.restoreAllMocks());

test('a port is given once, although nothing listens on it yet', async () => {
  const ports = await Promise.all(Array.from({ length: 20 }, freePort));
  expect(new Set([...ports, await freePort()]).size).toBe(21);
});

test('a port can be listened on, and is not one that the system hands out', async () => {
  const port = await freePort();
  const server = createServer();
  expect(await listenOnLoopback(server, port)).toBe(port);
  server.close();
  expect(port).toBeLessThan(32_768);
});

test('a port on which a server listens is passed over', async () => {
  const next = (await freePort()) + 1;
  const server = createServer();
  // If this fails, some other server has the port, which does as well.
  await listenOnLoopback(server, next).catch(() => next);
  expect(await freePort().finally(() => server.close())).toBeGreaterThan(next);
});
