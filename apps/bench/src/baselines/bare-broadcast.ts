// The floor under any live update: a POST sends one ready-made message to every listener.
import { LOOPBACK, listenOnLoopback } from '@istaka/supervisor';
import { createServer, type ServerResponse } from 'node:http';

const message = Buffer.from(`event: game\nid: 1\ndata: ${process.env['GAME'] ?? ''}\n\n`);
const listeners = new Set<ServerResponse>();

const server = createServer((request, response) => {
  if (request.method === 'GET') {
    listeners.add(response.on('close', () => listeners.delete(response)));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(message);
    return;
  }
  for (const listener of listeners) listener.write(message);
  response.end();
});
console.log(
  `The baseline is ready at http://${LOOPBACK}:${String(await listenOnLoopback(server))}`,
);
