import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { buildWordGraph, learnLeaves } from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { InvalidArgumentError, type Command } from 'commander';
import { positiveInteger } from './number-options.js';
import { readWordListFile } from './word-list-file.js';

interface LearnOptions {
  readonly lexicon?: string;
  readonly games: number;
  readonly seed: number;
}

/** Every game's leaves are kept in memory. */
const MOST_GAMES = 30_000;

export function registerLearnLeaves(program: Command): void {
  program
    .command('learn-leaves')
    .description('learn by self-play what the tiles kept on a rack are worth, and print it as JSON')
    .option('--lexicon <file>', 'play with this word list instead of the default one')
    .option('--games <count>', 'how many games to play', gamesIn, 4500)
    .option('--seed <number>', 'the seed of the first game', positiveInteger, 1)
    .action(learn);
}

function gamesIn(text: string): number {
  const games = positiveInteger(text);
  if (games > MOST_GAMES) throw new InvalidArgumentError(`Give ${MOST_GAMES} at most.`);
  return games;
}

async function learn({ lexicon, games, seed }: LearnOptions): Promise<void> {
  const words =
    lexicon === undefined ? loadDefaultLexicon().words : await readWordListFile(lexicon);
  console.log(JSON.stringify(learnLeaves(buildWordGraph(words, TURKISH), { games, seed })));
}
