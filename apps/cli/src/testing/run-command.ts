import { Command } from 'commander';

/** Runs a subcommand in this process, and gives what it printed and its exit status. */
export async function runCommand(register: (program: Command) => void, ...args: string[]) {
  const log = jest.spyOn(console, 'log').mockImplementation();
  const error = jest.spyOn(console, 'error').mockImplementation();
  try {
    const program = new Command().exitOverride();
    register(program);
    await program.parseAsync(args, { from: 'user' });
    const [out, errors] = [log, error].map((spy) => spy.mock.calls.join('\n'));
    return { status: process.exitCode ?? 0, out, errors };
  } finally {
    process.exitCode = 0;
    log.mockRestore();
    error.mockRestore();
  }
}
