import { Command } from 'commander';
import { registerCheck } from '../check.js';

/** Runs `istaka check` in this process, and gives what it printed and its exit status. */
export async function runCheck(...args: string[]) {
  const log = jest.spyOn(console, 'log').mockImplementation();
  const error = jest.spyOn(console, 'error').mockImplementation();
  try {
    const program = new Command().exitOverride();
    registerCheck(program);
    await program.parseAsync(['check', ...args], { from: 'user' });
    const [out, errors] = [log, error].map((spy) => spy.mock.calls.join('\n'));
    return { status: process.exitCode ?? 0, out, errors };
  } finally {
    process.exitCode = 0;
    log.mockRestore();
    error.mockRestore();
  }
}
