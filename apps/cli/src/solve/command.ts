import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { buildWordGraph, solveEndgame } from '@istaka/movegen';
import type { TileSetId } from '@istaka/rules';
import { InvalidArgumentError, type Command } from 'commander';
import { readInput } from '../input.js';
import { tilesOption } from '../tiles-option.js';
import { endgameInGcg } from './gcg-endgame.js';
import { reportOn, reportText } from './report.js';

interface SolveOptions {
  readonly seconds: number;
  readonly tiles?: TileSetId;
  readonly json?: boolean;
}

export function registerSolve(program: Command): void {
  program
    .command('solve')
    .description('find best play from the last position of a game for two whose bag is empty')
    .argument('<file>', 'a GCG file that ends with "#rack1 TILES" or "#rack2 TILES"')
    .option('--seconds <number>', 'how long to search at most', secondsIn, 40)
    .addOption(tilesOption())
    .option('--json', 'print JSON')
    .action(solve);
}

function secondsIn(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Expected a number, as 40 or 0.5.');
  return Number(text);
}

async function solve(file: string, { seconds, tiles, json }: SolveOptions): Promise<void> {
  const position = endgameInGcg(file, await readInput(file), tiles);
  for (const warning of position.warnings) console.error(warning);
  if (position.tileSet.id !== 'turkish') {
    console.error(`${file}: warning: the tiles are English, but only Turkish words are played`);
  }
  const graph = buildWordGraph(loadDefaultLexicon().words, position.tileSet);
  const deadline = performance.now() + 1000 * seconds;
  const solution = solveEndgame(graph, position.endgame, () => performance.now() >= deadline);
  const report = reportOn(position, solution);
  console.log(json ? JSON.stringify(report, null, 2) : reportText(position, report));
}
