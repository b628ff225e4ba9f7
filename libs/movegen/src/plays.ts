import type { Board, Tile } from '@istaka/rules';
import type { GeneratedPlay } from './generated-play.js';
import { finderFor } from './play-finder.js';
import type { WordGraph } from './word-graph.js';

/** Every legal play, each once: rows before columns, and whatever the order of the rack. */
export function generatePlays(
  graph: WordGraph,
  board: Board,
  rack: readonly Tile[],
): GeneratedPlay[] {
  return finderFor(graph).all(board, rack);
}

/** The highest-scoring plays, best first. Equal scores keep the order of `generatePlays`. */
export function bestPlays(
  graph: WordGraph,
  board: Board,
  rack: readonly Tile[],
  limit: number,
): GeneratedPlay[] {
  return finderFor(graph)
    .best(board, rack, limit)
    .map(({ play }) => play);
}
