import { tilesBeyond, tilesOffBoard, type Tile } from '@istaka/rules';
import { dealsOf } from '../deals.js';
import type { LeaveTable } from '../equity/leaves.js';
import { rankMoves } from '../equity/ranking.js';
import { meanWithError } from '../simulation/estimate.js';
import type { WordGraph } from '../word-graph.js';
import type { Draw } from './draws.js';

export interface Luck {
  /** How many draws are known. */
  readonly draws: number;
  /** The equity of the best moves that they gave, less what other draws would have given. */
  readonly points: number;
  /** The standard deviation of that figure by chance alone. */
  readonly deviation: number;
}

const OTHER_DRAWS = 40;

/** It looks at the best move that a rack had, so it does not depend on what was made of it. */
export function luckOf(graph: WordGraph, leaves: LeaveTable, draws: readonly Draw[]): Luck {
  let [points, variance] = [0, 0];
  for (const { turn, kept, drawn, pool } of draws) {
    const bestWith = (tiles: readonly Tile[]): number =>
      rankMoves(graph, leaves, { ...turn, rack: [...kept, ...tiles] }, 1)[0]?.equity ?? 0;
    const laidSince = tilesBeyond(
      pool,
      tilesBeyond(tilesOffBoard(turn.board, graph.tileSet), kept),
    );
    const others = dealsOf(tilesBeyond(pool, laidSince), OTHER_DRAWS, turn.turn);
    const { mean, error } = meanWithError(
      others.map((deal) => bestWith(deal.slice(0, drawn.length))),
    );
    points += bestWith(drawn) - mean;
    variance += error ** 2 * (OTHER_DRAWS + 1);
  }
  return {
    draws: draws.length,
    points: Math.round(points) + 0,
    deviation: Math.round(Math.sqrt(variance)),
  };
}
