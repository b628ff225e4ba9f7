// Standard output is left to the command that follows, such as `npm pack --json`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const { stderr } = process;
const REDRAW_MS = 500;

class ProgramFailed extends Error {}

/** Runs a Node program. What it prints is shown only if it fails. */
export async function runProgram(script, args, cwd) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...process.env,
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      SCARF_ANALYTICS: 'false',
    },
  });
  const printed = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (data) => printed.push(data));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new ProgramFailed(Buffer.concat(printed).toString());
}

async function showWhileRunning(label, run) {
  const start = performance.now();
  const seconds = () => `${Math.round((performance.now() - start) / 1000)} s`;
  const redraw = () => stderr.write(`\r${label} ${seconds()}`);
  stderr.write(label);
  const timer = stderr.isTTY ? setInterval(redraw, REDRAW_MS) : undefined;
  let outcome = 'failed after';
  try {
    await run();
    outcome = 'done in';
  } finally {
    clearInterval(timer);
    stderr.write(`${stderr.isTTY ? `\r${label}` : ''} ${outcome} ${seconds()}\n`);
  }
}

/** Runs the steps in order, each on a line with its number and its time. */
export async function runSteps(steps) {
  try {
    for (const [index, { title, run }] of steps.entries()) {
      await showWhileRunning(`[${index + 1}/${steps.length}] ${title}…`, run);
    }
  } catch (error) {
    console.error(error instanceof ProgramFailed ? error.message : error);
    process.exit(1);
  }
}
