// Installs and builds whatever is missing. It runs on a fresh clone, so it imports no package.
//   --product   only what `istaka serve` needs: no test tools, benchmarks or chaos run
//   --no-site   leave the site out
//   --types     also check the types, and write the declarations
import '../bin/check-node.js';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runSteps } from './build/progress.js';
import { stepsFor } from './build/steps.js';

const flag = { type: 'boolean', default: false };
const { values } = parseArgs({ options: { product: flag, 'no-site': flag, types: flag } });

// `npx istaka` in a checkout runs `prepare` every time.
if (process.env.npm_lifecycle_event !== 'prepare' || process.env.npm_command !== 'exec') {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  await runSteps(stepsFor(values));
}
