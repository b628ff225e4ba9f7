import type { Tile } from '@istaka/rules';
import type { LeaveTable } from '../equity/leaves.js';
import { rankMoves, type RankedMove } from '../equity/ranking.js';
import { meanWithError } from '../simulation/estimate.js';
import type { WordGraph } from '../word-graph.js';
import { drawsOf } from './draws.js';
import { luckOf, type Luck } from './luck.js';
import { equityLost, playedMove, type PlayedMove } from './played-move.js';
import type { Turn, TurnGap } from './turn.js';

export interface Judgement {
  readonly played: PlayedMove;
  /** One more than the moves of higher equity. Null beyond the first thousand. */
  readonly rank: number | null;
  readonly lost: number;
  readonly best: readonly RankedMove[];
}

export interface ReviewedTurn {
  readonly turn: number;
  readonly seat: number;
  readonly rack: readonly Tile[];
  readonly bagCount: number;
  readonly withdrawn: boolean;
  /** One of these two is null. */
  readonly gap: TurnGap | null;
  readonly judgement: Judgement | null;
}

export interface ReviewedSeat {
  /** The judged turns with tiles in the bag. After those, equity says too little to be counted. */
  readonly turns: number;
  readonly topMoves: number;
  readonly meanLost: number | null;
  readonly luck: Luck;
}

export interface GameReview {
  readonly turns: readonly ReviewedTurn[];
  readonly seats: readonly ReviewedSeat[];
}

const SHOWN = 5;
/** A short list is far quicker to find, and most moves are on one. */
const LIST_LENGTHS = [SHOWN, 100, 1000];

function judge(graph: WordGraph, leaves: LeaveTable, turn: Turn): Judgement {
  const played = playedMove(graph, leaves, turn);
  let ranked: RankedMove[] = [];
  let rank: number | null = null;
  for (const length of LIST_LENGTHS) {
    ranked = rankMoves(graph, leaves, turn, length);
    const better = ranked.filter(({ equity }) => equity > played.equity).length;
    if (better === length) continue;
    rank = better + 1;
    break;
  }
  return { played, rank, lost: equityLost(ranked[0], played), best: ranked.slice(0, SHOWN) };
}

export function reviewGame(
  graph: WordGraph,
  leaves: LeaveTable,
  turns: readonly Turn[],
): GameReview {
  const reviewed = turns.map((each): ReviewedTurn => {
    const { turn, seat, rack, bagCount, withdrawn, gap } = each;
    const judgement = gap ? null : judge(graph, leaves, each);
    return { turn, seat, rack, bagCount, withdrawn, gap, judgement };
  });
  const seats = [0, 1].map((seat): ReviewedSeat => {
    const losses = reviewed.flatMap(({ judgement, ...turn }) =>
      judgement && turn.seat === seat && turn.bagCount > 0 ? judgement.lost : [],
    );
    return {
      turns: losses.length,
      topMoves: losses.filter((lost) => lost === 0).length,
      meanLost: losses.length > 0 ? meanWithError(losses).mean : null,
      luck: luckOf(graph, leaves, drawsOf(turns, seat, graph.tileSet)),
    };
  });
  return { turns: reviewed, seats };
}
