import { loadDefaultLexicon } from '@istaka/default-lexicon';
import type { Command } from 'commander';
import { readWordListFile } from './word-list-file.js';

export function registerLexiconExport(program: Command): void {
  program
    .command('lexicon')
    .description('work with word lists')
    .command('export')
    .description('print the default word list: upper case, one word a line')
    .option('--from <file>', 'print the playable words of your own list or dictionary instead')
    .option('--json', 'print a JSON array')
    .action(exportLexicon);
}

async function exportLexicon({ from, json }: { from?: string; json?: boolean }): Promise<void> {
  const words = from === undefined ? loadDefaultLexicon().words : await readWordListFile(from);
  console.log(json ? JSON.stringify(words) : words.join('\n'));
}
