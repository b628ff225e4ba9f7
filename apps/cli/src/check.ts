import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { createLexicon } from '@istaka/lexicon';
import type { TileSetId } from '@istaka/rules';
import type { Command } from 'commander';
import { reportOnGcg, type GameReport } from './check-report.js';
import { readInput, reportNegativeFinding, reportUnreadable, UnreadableInput } from './input.js';
import { tilesOption } from './tiles-option.js';
import { readWordListFile } from './word-list-file.js';

interface CheckOptions {
  readonly tiles?: TileSetId;
  readonly lexicon?: string;
  readonly json?: boolean;
}

export function registerCheck(program: Command): void {
  program
    .command('check')
    .description('replay GCG files and list every discrepancy')
    .argument('<file...>', 'game files')
    .addOption(tilesOption())
    .option('--lexicon <file>', 'the word list for Turkish games, in place of the default')
    .option('--json', 'print JSON')
    .action(check);
}

async function check(files: string[], { tiles, lexicon, json }: CheckOptions): Promise<void> {
  const ownList =
    lexicon === undefined ? undefined : createLexicon(await readWordListFile(lexicon));
  const isTurkishWord = (word: string): boolean => (ownList ?? loadDefaultLexicon()).has(word);
  const results: object[] = [];

  for (const file of files) {
    try {
      const outcome = reportOnGcg(await readInput(file), { tiles, isTurkishWord });
      if (!outcome.ok) throw new UnreadableInput(file, outcome.message, outcome.line);
      const { report } = outcome;
      if (report.discrepancies.length > 0) reportNegativeFinding();
      if (json) results.push({ file, ...report });
      else console.log(reportText(file, report));
    } catch (error) {
      if (!(error instanceof UnreadableInput)) throw error;
      reportUnreadable(error);
      const nothing = { plays: 0, totals: [], discrepancies: [], warnings: [] };
      results.push({ file, ...nothing, error: error.message });
    }
  }
  if (json) console.log(JSON.stringify(results, null, 2));
}

function reportText(file: string, report: GameReport): string {
  const { players, totals, recordedTotals, discrepancies, warnings } = report;
  const scores = players.map((name, seat) => {
    const recorded = recordedTotals[seat];
    return `${name} ${totals[seat]}${recorded === totals[seat] ? '' : ` (recorded ${recorded})`}`;
  });
  const facts = [
    counted(report.plays, 'play', 'plays'),
    `${report.tileSet} tiles`,
    ...(report.finished ? [] : ['no ending']),
    counted(discrepancies.length, 'discrepancy', 'discrepancies'),
  ];
  const remarks = [
    ...discrepancies,
    ...warnings.map(({ line, message }) => ({ line, message: `warning: ${message}` })),
  ].sort((a, b) => a.line - b.line);
  return [
    `${file}: ${scores.join(', ')}; ${facts.join(', ')}`,
    ...remarks.map(({ line, message }) => `  line ${line}: ${message}`),
  ].join('\n');
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
