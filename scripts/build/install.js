import { existsSync } from 'node:fs';
import { runProgram } from './progress.js';
import { readJson } from './projects.js';

function isInstalled([path, locked]) {
  if (!path.includes('node_modules/') || locked.optional) return true;
  const manifest = `${path}/package.json`;
  return existsSync(manifest) && (locked.link || readJson(manifest).version === locked.version);
}

export function lacksPackages({ withTestTools }) {
  return !Object.entries(readJson('package-lock.json').packages)
    .filter(([, locked]) => withTestTools || !(locked.dev || locked.devOptional))
    .every(isInstalled);
}

export function install({ withTestTools }) {
  // The flags of the npm command that called this script reach the inner one as variables.
  const flags = ['--ignore-scripts', '--no-audit', '--no-global', '--no-dry-run'];
  const tools = withTestTools ? '--include=dev' : '--omit=dev';
  return runProgram(process.env.npm_execpath, ['ci', tools, ...flags]);
}
