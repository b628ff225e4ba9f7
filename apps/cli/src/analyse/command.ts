import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { buildWordGraph } from '@istaka/movegen';
import type { TileSetId } from '@istaka/rules';
import type { Command } from 'commander';
import { GcgFile } from '../gcg-position.js';
import { readInput } from '../input.js';
import { between, positiveInteger } from '../number-options.js';
import { tilesOption } from '../tiles-option.js';
import { analyseTurn, analysisText, type Effort } from './analysis.js';
import { turnInGcg } from './gcg-turn.js';

interface AnalyseOptions extends Effort {
  readonly turn?: number;
  readonly tiles?: TileSetId;
  readonly json?: boolean;
}

export function registerAnalyse(program: Command): void {
  program
    .command('analyse')
    .description('simulate the best moves of a turn in a game for two, and give their win chances')
    .argument('<file>', 'a GCG file that gives the whole rack at that turn')
    .option(
      '--turn <number>',
      'the turn, from 1; the one after the last if left out',
      positiveInteger,
    )
    .option('--candidates <count>', 'how many of the top moves to try', between(1, 50), 10)
    .option('--samples <count>', 'how many deals to try each move on', between(2, 10_000), 300)
    .option('--seed <number>', 'the seed of the deals', positiveInteger, 1)
    .addOption(tilesOption())
    .option('--json', 'print JSON')
    .action(analyse);
}

async function analyse(file: string, options: AnalyseOptions): Promise<void> {
  const gcg = new GcgFile(file, await readInput(file), options.tiles);
  if (gcg.tileSet.id !== 'turkish') {
    throw gcg.refusal('the tiles are English, and win chances are known only for the Turkish ones');
  }
  const turn = turnInGcg(gcg, options.turn);
  for (const warning of turn.warnings) console.error(warning);
  const graph = buildWordGraph(loadDefaultLexicon().words, gcg.tileSet);
  const analysis = analyseTurn(graph, turn, options);
  console.log(options.json ? JSON.stringify(analysis, null, 2) : analysisText(analysis));
}
