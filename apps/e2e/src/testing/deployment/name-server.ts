import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';

const HEADER_BYTES = 12;

/** Stands in for Docker's DNS: it answers a name of one label with all its IPv4 addresses. */
export async function startNameServer(addressesOf: (name: string) => string[]): Promise<Socket> {
  const server = createSocket('udp4', (query, { port, address }) => {
    const nameEnd = HEADER_BYTES + 1 + query[HEADER_BYTES];
    const addresses = addressesOf(query.toString('latin1', HEADER_BYTES + 1, nameEnd));
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
    const question = query.subarray(HEADER_BYTES, nameEnd + 5);
    // A pointer to the question's name, type A, class IN, ten minutes, four bytes.
    const record = [0xc0, HEADER_BYTES, 0, 1, 0, 1, 0, 0, 2, 88, 0, 4];
    const answers = addresses.flatMap((each) => [...record, ...each.split('.').map(Number)]);
    server.send(Buffer.from([...header, ...question, ...answers]), port, address);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  return server;
}
