// Installs and builds whatever is missing. It runs on a fresh clone, so it imports no package.
import '../bin/check-node.js';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const STAMP = 'node_modules/.cache/istaka-build';
const ROOT_INPUTS = ['package-lock.json', 'nx.json', 'tsconfig.base.json', 'scripts/api-types.js'];
const IRRELEVANT = /\/(node_modules|testing|\.next\/(cache|dev)|next-env\.d\.ts)$|\.test\.ts$/;
const OUTPUT = /\/(dist|\.next)\//;

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function run(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    // Standard output is left to the command that follows, such as `npm pack --json`.
    stdio: ['ignore', process.stderr, process.stderr],
    env: {
      ...process.env,
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      SCARF_ANALYTICS: 'false',
    },
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled([path, locked]) {
  if (!path.includes('node_modules/') || locked.optional) return true;
  const manifest = `${path}/package.json`;
  return existsSync(manifest) && (locked.link || readJson(manifest).version === locked.version);
}

function installIfNeeded() {
  if (Object.entries(readJson('package-lock.json').packages).every(isInstalled)) return;
  console.error('Installing dependencies…');
  // The flags of the npm command that called this script reach the inner one as variables.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-global', '--no-dry-run'];
  run(process.env.npm_execpath, 'ci', ...flags);
}

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (IRRELEVANT.test(path)) return [];
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

function fingerprint(isWanted) {
  const hash = createHash('sha256');
  for (const path of [...ROOT_INPUTS, ...['apps', 'libs'].flatMap(filesUnder)].filter(isWanted)) {
    const stats = statSync(path, { throwIfNoEntry: false });
    hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** Even with everything cached, Nx takes seconds and rewrites files that a server may be using. */
function buildIfNeeded(nxFlags) {
  const sources = fingerprint((path) => !OUTPUT.test(path));
  const stamp = () => nxFlags.join() + sources + fingerprint((path) => OUTPUT.test(path));
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()) return;
  console.error('Building Istaka…');
  const nx = `node_modules/nx/${readJson('node_modules/nx/package.json').bin.nx}`;
  run(nx, 'run-many', '--target=build', '--output-style=static-failures-only', ...nxFlags);
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}

// `npx istaka` in a checkout runs `prepare` every time.
if (process.env.npm_lifecycle_event !== 'prepare' || process.env.npm_command !== 'exec') {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  installIfNeeded();
  buildIfNeeded(process.argv.slice(2));
}
