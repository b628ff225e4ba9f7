import { messageOf } from '@istaka/supervisor';
import { Command, InvalidArgumentError } from 'commander';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runChaos, type Findings, type Plan } from './run.js';
import { Stack } from './stack/stack.js';

const PROBLEMS_SHOWN = 10;

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function report({ figures, problems }: Findings): boolean {
  for (const [name, figure] of Object.entries(figures)) console.log(`${name}: ${figure}`);
  for (const [promise, cases] of Object.entries(problems)) {
    console.log(cases.length === 0 ? `ok      ${promise}` : `FAILED  ${promise} (${cases.length})`);
    for (const problem of cases.slice(0, PROBLEMS_SHOWN)) console.log(`          ${problem}`);
  }
  return Object.values(problems).every((cases) => cases.length === 0);
}

const plan = new Command('npm run chaos --')
  .description('Plays games while it kills the service, then checks that nothing was lost')
  .option('--seed <number>', 'fixes the order of faults (default: any)', between(0, 2 ** 32))
  .option('--kills <number>', 'how often to kill -9', between(1, 100_000), 200)
  .option('--tables <number>', 'games played at once', between(1, 100), 12)
  .parse()
  .opts<Omit<Plan, 'seed'> & Partial<Plan>>();

const seed = plan.seed ?? randomInt(1_000_000);
const folder = mkdtempSync(join(tmpdir(), 'istaka-chaos-'));
const stack = await Stack.in(folder);
const interrupted = new Promise<never>((_, reject) => {
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => reject(new Error('Interrupted.')));
});

console.log(`Seed ${seed}, ${plan.kills} kills, ${plan.tables} tables`);
let passed = false;
try {
  const findings = await Promise.race([runChaos(stack, { ...plan, seed }), interrupted]);
  writeFileSync(join(folder, 'history.json'), JSON.stringify(findings.history));
  passed = report(findings);
} catch (error) {
  console.error(messageOf(error));
}
await stack.stop();
if (passed) rmSync(folder, { recursive: true });
else console.log(`The database, the calls and each process's log are kept in ${folder}`);
console.log(`${passed ? 'Passed' : 'Failed'} in ${Math.round(process.uptime())} s`);
process.exit(passed ? 0 : 1);
