import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { drainerOf, type Running } from '@istaka/supervisor';
import { checkAddress, localUrl } from './address.js';
import type { Own } from './lifetime.js';
import type { AddressOptions } from './options.js';
import { queuePages } from './page-queue.js';
import { shareAnswers } from './shared-answers.js';

// Next's own declarations describe its default export wrongly for an ES module.
type CreateNext = (options: { dir: string; hostname: string; port: number }) => {
  prepare(): Promise<void>;
  getRequestHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void>;
};

const SITE = fileURLToPath(new URL('../../../web', import.meta.url));
// Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
const KEEP_ALIVE_MS = 150_000;

/** Serves the built site from this process, whose `fetch` and error handlers Next takes over. */
export async function startSite(
  wanted: AddressOptions,
  apiUrl: string,
): Promise<Required<Running>> {
  if (!existsSync(join(SITE, '.next', 'BUILD_ID'))) {
    throw new Error('The site is not built. Run "npm run build".');
  }
  Object.assign(process.env, { NODE_ENV: 'production', ISTAKA_API_URL: apiUrl });
  const { host, port } = await checkAddress(wanted);
  const next: CreateNext = createRequire(import.meta.url)('next');
  const site = next({ dir: SITE, hostname: host, port });
  await site.prepare();

  const handle = site.getRequestHandler();
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    shareAnswers(queuePages((request, response) => void handle(request, response))),
  );
  const drain = drainerOf(server);
  await once(server.listen(port, host), 'listening');
  return {
    port,
    stop: () => drain(() => once(server.close(), 'close')),
  };
}

export async function web(own: Own, options: AddressOptions): Promise<void> {
  const apiUrl = process.env['ISTAKA_API_URL'] ?? '';
  if (!/^https?:\/\//.test(apiUrl) || !URL.canParse(apiUrl)) {
    throw new Error(
      'ISTAKA_API_URL must be set to the address of the API, such as http://api:3000.',
    );
  }
  const { port } = await own(() => startSite(options, new URL(apiUrl).origin));
  console.log(`The site is ready at ${localUrl({ host: options.host, port })}`);
}
