import type { Board, Tile } from '@istaka/rules';
import { linesOf } from './lines.js';
import { IndexedRack } from './rack.js';
import { PlaySearch, type Collector, type GeneratedPlay } from './search.js';
import type { WordGraph } from './word-graph.js';

/** Every legal play, each once: rows before columns, and whatever the order of the rack. */
export function generatePlays(
  graph: WordGraph,
  board: Board,
  rack: readonly Tile[],
): GeneratedPlay[] {
  const plays: GeneratedPlay[] = [];
  collect(graph, board, rack, { wants: () => true, add: (play) => plays.push(play) });
  return plays;
}

/** The highest-scoring plays, best first. Equal scores keep the order of `generatePlays`. */
export function bestPlays(
  graph: WordGraph,
  board: Board,
  rack: readonly Tile[],
  limit: number,
): GeneratedPlay[] {
  if (limit < 1) return [];
  const best: GeneratedPlay[] = [];
  let scoreToBeat = -1;
  collect(graph, board, rack, {
    wants: (score) => score > scoreToBeat,
    add: (play) => {
      best.splice(best.findLastIndex(({ score }) => score >= play.score) + 1, 0, play);
      if (best.length > limit) best.pop();
      if (best.length >= limit) scoreToBeat = best.at(-1)?.score ?? scoreToBeat;
    },
  });
  return best;
}

function collect(graph: WordGraph, board: Board, rack: readonly Tile[], into: Collector): void {
  const search = new PlaySearch(graph, new IndexedRack(graph, rack), into);
  for (const line of linesOf(graph, board)) search.searchLine(line);
}
