import { Command, CommanderError } from 'commander';
import { EXIT_UNREADABLE, reportUnreadable, UnreadableInput } from './input.js';
import {
  registerBackups,
  registerRebuild,
  registerRoles,
  registerServe,
} from './service/commands.js';
import { withFlagsTakenByNpm } from './service/npm-flags.js';

const SERVICE_COMMANDS = [registerServe, registerRebuild, registerBackups, registerRoles];

/** A server would keep the other commands' code in its memory for nothing. */
export async function registerCommands(
  program: Command,
  wanted: string | undefined,
): Promise<void> {
  for (const register of SERVICE_COMMANDS) register(program);
  if (program.commands.some((command) => command.name() === wanted)) return;
  const { OTHER_COMMANDS } = await import('./other-commands.js');
  for (const register of OTHER_COMMANDS) register(program);
}

/** A reader that has seen enough, such as `head`, closes the pipe. The verdict still stands. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

export async function main(argv: string[], version: string): Promise<void> {
  process.stdout.on('error', ignoreClosedPipe);
  process.stderr.on('error', ignoreClosedPipe);

  const program = new Command('istaka')
    .description('The system of record for Turkish Scrabble')
    .version(version)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  await registerCommands(program, argv[2]);

  try {
    const args =
      withFlagsTakenByNpm(argv.slice(2), process.env) ??
      program.error(`npm took the flags for its own. In PowerShell, write: npm start '--' FLAGS`);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof UnreadableInput) reportUnreadable(error);
    // Commander's own status for a usage error is 1, which here means a negative finding.
    else if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_UNREADABLE;
    else throw error;
  }
}
