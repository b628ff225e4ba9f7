import { daySchema } from '@istaka/contracts';
import { DEFAULT_RATING_POLICY } from '@istaka/rating';
import { Command, InvalidArgumentError } from 'commander';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { count } from '../rig/options.js';
import { comparison, gamesIn } from './comparison.js';

function day(text: string): string {
  if (!daySchema.safeParse(text).success) throw new InvalidArgumentError('Expected YYYY-MM-DD.');
  return text;
}

const usual = DEFAULT_RATING_POLICY;
const program = new Command('npm run predict --')
  .description('Shows how well a rating policy predicts later games, beside Glicko-2')
  .argument('<file>', 'a results file, with a date for each game')
  .option('--from <day>', 'the first day to predict (default: the last third of the games)', day)
  .option('--k <number>', 'K for an established player', count, usual.establishedK)
  .option('--k-provisional <number>', "K in a player's first games", count, usual.provisionalK)
  .option('--provisional-games <count>', 'how many games those are', count, usual.provisionalGames)
  .parse();
const { from, k, kProvisional, provisionalGames } = program.opts<{
  from?: string;
  k: number;
  kProvisional: number;
  provisionalGames: number;
}>();

try {
  // npm runs a script in the project's folder, and tells it where it was called.
  const file = readFileSync(resolve(process.env.INIT_CWD ?? '.', program.args[0] ?? ''));
  const policy = { ...usual, establishedK: k, provisionalK: kProvisional, provisionalGames };
  console.log(comparison(gamesIn(file), policy, from));
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error));
}
