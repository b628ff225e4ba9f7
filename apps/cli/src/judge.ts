import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { createLexicon, toTileLetters } from '@istaka/lexicon';
import type { Command } from 'commander';
import { reportNegativeFinding } from './input.js';
import { readWordListFile } from './word-list-file.js';

interface JudgeOptions {
  readonly lexicon?: string;
  readonly json?: boolean;
}

export function registerJudge(program: Command): void {
  program
    .command('judge')
    .description('give one verdict for all the words')
    .argument('<word...>', 'Turkish words, in either case')
    .option('--lexicon <file>', 'judge by this word list instead of the default one')
    .option('--json', 'print JSON')
    .action(judge);
}

/** As at a table, the verdict does not say which word failed: that would help the players. */
async function judge(typed: string[], options: JudgeOptions): Promise<void> {
  const lexicon =
    options.lexicon === undefined
      ? loadDefaultLexicon()
      : createLexicon(await readWordListFile(options.lexicon));
  const words = typed.map(toTileLetters);
  const valid = words.every((word) => lexicon.has(word));
  console.log(options.json ? JSON.stringify({ valid }) : say(valid, words));
  if (!valid) reportNegativeFinding();
}

function say(valid: boolean, words: readonly string[]): string {
  const named = words.join(', ');
  if (valid) return `Valid: ${named}`;
  return `Invalid: ${words.length > 1 ? `at least one of ${named}` : named} is not in this list`;
}
