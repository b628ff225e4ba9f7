import { Command, CommanderError } from 'commander';
import { registerAnalyse } from './analyse/command.js';
import { registerAudit } from './audit/command.js';
import { registerCheck } from './check.js';
import { EXIT_UNREADABLE, reportUnreadable, UnreadableInput } from './input.js';
import { registerJudge } from './judge.js';
import { registerLearnLeaves } from './learn-leaves.js';
import { registerLexiconExport } from './lexicon-export.js';
import { registerVerify } from './verify.js';
import {
  registerBackups,
  registerRebuild,
  registerRoles,
  registerServe,
} from './service/commands.js';
import { withFlagsTakenByNpm } from './service/npm-flags.js';
import { registerPair } from './pair.js';
import { registerSolve } from './solve/command.js';
import { registerStandings } from './standings.js';

const subcommands: ((program: Command) => void)[] = [
  registerServe,
  registerCheck,
  registerSolve,
  registerAnalyse,
  registerJudge,
  registerLexiconExport,
  registerLearnLeaves,
  registerVerify,
  registerAudit,
  registerRebuild,
  registerBackups,
  registerRoles,
  registerStandings,
  registerPair,
];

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
  for (const register of subcommands) register(program);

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
