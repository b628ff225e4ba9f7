import { once } from 'node:events';
import { createServer, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isNativeError } from 'node:util/types';
import { messageOf } from '@istaka/supervisor';
import type { AddressOptions } from './options.js';

const LOOPBACK_OF_WILDCARD: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

function explain(error: unknown, { host, port }: AddressOptions): string {
  switch (isNativeError(error) && 'code' in error && error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop what is using it, or choose another with --port or PORT.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port or PORT.`;
    default:
      return `Cannot listen on ${host}, from --host or ISTAKA_HOST: ${messageOf(error)}`;
  }
}

/** Tries the address before anything slow is started, and turns port 0 into a free one. */
export async function checkAddress(wanted: AddressOptions): Promise<AddressOptions> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(wanted.port, wanted.host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause, wanted), { cause });
  }
  const bound = server.address();
  await once(server.close(), 'close');
  return { host: wanted.host, port: bound && typeof bound === 'object' ? bound.port : wanted.port };
}

/** How this machine reaches the address. */
export function localUrl({ host, port }: AddressOptions): string {
  const name = LOOPBACK_OF_WILDCARD[host] ?? host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

/** How the others in a hall reach it, when it listens on every interface. */
function networkUrls({ host, port }: AddressOptions): string[] {
  if (!(host in LOOPBACK_OF_WILDCARD)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => localUrl({ host: address, port }));
}

export function announce(address: AddressOptions, setupPath: string | null): void {
  const url = localUrl(address);
  const lines = [
    `Istaka is ready at ${url}`,
    ...networkUrls(address).map((other) => `On this network: ${other}`),
    ...(setupPath ? [`Create the first admin with this one-time link: ${url}${setupPath}`] : []),
  ];
  console.log(lines.join('\n'));
}
