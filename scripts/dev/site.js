import { LOOPBACK, runAsChild } from '@istaka/supervisor';
import next from 'next';
import { once } from 'node:events';
import { createServer } from 'node:http';

runAsChild(async (apiUrl, port) => {
  Object.assign(process.env, { NODE_ENV: 'development', ISTAKA_API_URL: apiUrl });
  const site = next({ dev: true, dir: 'apps/web', hostname: LOOPBACK, port });
  await site.prepare();
  await once(createServer(site.getRequestHandler()).listen(port, LOOPBACK), 'listening');
  return { port, stop: () => site.close() };
});
