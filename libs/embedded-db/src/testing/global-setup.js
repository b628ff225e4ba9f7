import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inWorkspace = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** The database runs in a process of its own, from compiled code, even under a bare `jest`. */
function buildIfMissing(lib) {
  if (existsSync(inWorkspace(`libs/${lib}/dist/index.js`))) return;
  const tsc = inWorkspace('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', inWorkspace(`libs/${lib}`)], { stdio: 'inherit' });
}

async function startCluster(folder) {
  const { openEmbeddedDatabase } = await import('../../dist/index.js');
  return openEmbeddedDatabase({ folder: join(folder, 'cluster'), engine: 'postgres' });
}

/** Test workers ask this process for the run's one cluster, which starts at the first request. */
export default async function globalSetup() {
  ['supervisor', 'embedded-db'].forEach(buildIfMissing);
  const folder = mkdtempSync(join(tmpdir(), 'istaka-test-'));
  const secretPath = `/${randomUUID()}`;
  let cluster;

  const server = createServer((request, response) => {
    response.setHeader('connection', 'close');
    if (request.url !== secretPath) return response.writeHead(404).end();
    (cluster ??= startCluster(folder)).then(
      ({ url }) => response.end(url),
      (error) => response.writeHead(500).end(error.message),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.ISTAKA_TEST_CLUSTER = `http://127.0.0.1:${server.address().port}${secretPath}`;
  process.env.ISTAKA_TEST_FOLDER = folder;

  globalThis.tearDownTestRun = async () => {
    server.close();
    await cluster?.then(
      ({ stop }) => stop(),
      () => undefined,
    );
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
