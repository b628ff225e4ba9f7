import { ENGINES, type Engine } from '@istaka/embedded-db';
import { messageOf } from '@istaka/supervisor';
import { Command, InvalidArgumentError, Option } from 'commander';
import { randomInt } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runChaos, type Findings } from './run.js';
import { PgliteStack } from './stack/pglite-stack.js';
import { KILLS_A_ROUND, PostgresStack } from './stack/postgres-stack.js';
import { enterMountNamespace, Volume } from './stack/volume.js';

const PROBLEMS_SHOWN = 10;
/** A round on PGlite has fewer kinds of fault, so fewer rounds cover them as well. */
const PGLITE_SHARE = 0.4;

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function report({ faults, figures, problems }: Findings): boolean {
  const all = Object.values(faults).reduce((sum, count) => sum + count);
  for (const [name, figure] of Object.entries({ Faults: all, ...faults, ...figures }))
    console.log(`${name}: ${figure}`);
  for (const [promise, cases] of Object.entries(problems)) {
    console.log(cases.length === 0 ? `ok      ${promise}` : `FAILED  ${promise} (${cases.length})`);
    for (const problem of cases.slice(0, PROBLEMS_SHOWN)) console.log(`          ${problem}`);
  }
  return Object.values(problems).every((cases) => cases.length === 0);
}

const {
  seed = randomInt(1_000_000),
  kills,
  tables,
  engine: only,
} = new Command('npm run chaos --')
  .description('Plays games while it breaks the service, then checks that nothing was lost')
  .option('--seed <number>', 'fixes the order of faults (default: any)', between(0, 2 ** 32))
  .option(
    '--kills <number>',
    'how often to kill -9 on PostgreSQL; other faults follow in proportion',
    between(1, 100_000),
    200,
  )
  .option('--tables <number>', 'games played at once', between(1, 100), 12)
  .addOption(new Option('--engine <name>', 'only this kind of database').choices(ENGINES))
  .parse()
  .opts<{ seed?: number; kills: number; tables: number; engine?: Engine }>();

await enterMountNamespace();

const interrupted = new Promise<never>((_, reject) => {
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => reject(new Error('Interrupted.')));
});

async function passesOn(engine: Engine): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'istaka-chaos-'));
  // Under root, PostgreSQL runs as another user, who must be able to pass through.
  chmodSync(folder, 0o755);
  const volume = new Volume(join(folder, 'volume'));
  const stack = await (engine === 'postgres' ? PostgresStack : PgliteStack).in(folder, volume);
  const rounds = Math.ceil((kills / KILLS_A_ROUND) * (engine === 'postgres' ? 1 : PGLITE_SHARE));

  console.log(`\nOn ${engine}: seed ${seed}, ${rounds} rounds, ${tables} tables`);
  let passed = false;
  try {
    const findings = await Promise.race([runChaos(stack, { seed, rounds, tables }), interrupted]);
    writeFileSync(join(folder, 'history.json'), JSON.stringify(findings.history));
    passed = report(findings);
  } catch (error) {
    console.error(messageOf(error));
  }
  await stack.stop();
  volume.remove(!passed);
  if (passed) rmSync(folder, { recursive: true });
  else console.log(`The database, the calls and each process's log are kept in ${folder}`);
  return passed;
}

let passed = true;
for (const engine of only ? [only] : ENGINES) passed &&= await passesOn(engine);
console.log(`${passed ? 'Passed' : 'Failed'} in ${Math.round(process.uptime())} s`);
process.exit(passed ? 0 : 1);
