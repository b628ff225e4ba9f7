// npm run dev: the whole product on one port, reloaded as its sources change.
import proxy from '@fastify/http-proxy';
import { openEmbeddedDatabase } from '@istaka/embedded-db';
import { freePort, LOOPBACK, messageOf, superviseChild } from '@istaka/supervisor';
import Fastify from 'fastify';
import { Worker } from 'node:worker_threads';
import { watchSources } from './watch-sources.js';

const port = Number(process.env.PORT || 3000);
const folder = process.env.ISTAKA_DATA || '.istaka/dev';
const fork = (name, job) => superviseChild(name, new URL(`./${name}.js`, import.meta.url), job);
const urlOf = (port) => `http://${LOOPBACK}:${port}`;

/** Each is a promise, so that a part which is still starting is stopped too. */
const parts = [];
let service = Promise.resolve([]);
let isStopping = false;

function own(part) {
  parts.unshift(part);
  return part;
}

async function stopAll(running) {
  await Promise.all(running.map((part) => part.stop()));
}

async function stop() {
  if (isStopping) return;
  isStopping = true;
  await stopAll(await service);
  for (const part of parts) await (await part.catch(() => null))?.stop();
  process.exit();
}

/** An edit that keeps the service from starting is reported, and the next edit tries again. */
async function startService(job) {
  const outcomes = await Promise.allSettled([fork('api', job), fork('worker', job)]);
  const failure = outcomes.find(({ status }) => status === 'rejected');
  console.log(failure ? messageOf(failure.reason) : `Istaka is ready at ${job.publicUrl}`);
  return outcomes.flatMap(({ value }) => value ?? []);
}

/** The site stays up while the API restarts, and its reloading needs a WebSocket. */
async function startProxy(apiUrl, siteUrl) {
  const front = Fastify({ forceCloseConnections: true });
  const undici = { bodyTimeout: 0 };
  await front.register(proxy, { upstream: apiUrl, prefix: '/api', rewritePrefix: '/api', undici });
  await front.register(proxy, { upstream: siteUrl, websocket: true });
  const url = await front.listen({ host: LOOPBACK, port });
  return { url, stop: () => front.close() };
}

/** For the editor. A thread of its own loads the API's new code. */
function writeApiTypes() {
  new Worker(new URL('../api-types.js', import.meta.url)).on('error', (error) =>
    console.error(`The site's types of the API are out of date: ${messageOf(error)}`),
  );
}

async function start() {
  const apiPort = await freePort();
  const [{ url, engine }, site] = await Promise.all([
    own(openEmbeddedDatabase({ folder, engine: process.env.ISTAKA_EMBEDDED || 'auto' })),
    own(fork('site', urlOf(apiPort))),
  ]);
  const front = await own(startProxy(urlOf(apiPort), urlOf(site.port)));
  const job = { database: { url, engine }, port: apiPort, publicUrl: front.url };
  watchSources(() => {
    if (isStopping) return;
    service = service.then(stopAll).then(() => startService(job));
    void service.then(writeApiTypes);
  });
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
await start().catch((error) => {
  console.error(messageOf(error));
  process.exitCode = 2;
  return stop();
});
