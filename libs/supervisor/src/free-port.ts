import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { listenOnLoopback, LOOPBACK } from './probes.js';

// Below those that systems hand out by themselves, which any socket may take at any moment.
const FIRST_PORT = 20_000;
const PORTS = 12_000;

/** Holds the UDP port of the same number, which tells every other caller that this one is taken. */
async function reserve(port: number): Promise<boolean> {
  const marker = createSocket('udp4').unref();
  try {
    await once(marker.bind(port, LOOPBACK), 'listening');
    const server = createServer();
    await listenOnLoopback(server, port);
    await once(server.close(), 'close');
    return true;
  } catch {
    marker.close();
    return false;
  }
}

/**
 * For a program that cannot be asked to listen on port 0, or must come back on the same port.
 * It is given to nobody else while this process lives.
 */
export async function freePort(): Promise<number> {
  const start = Math.floor(Math.random() * PORTS);
  for (let tried = 0; tried < PORTS; tried++) {
    const port = FIRST_PORT + ((start + tried) % PORTS);
    if (await reserve(port)) return port;
  }
  throw new Error(`No port is free on ${LOOPBACK} from ${String(FIRST_PORT)} up`);
}
