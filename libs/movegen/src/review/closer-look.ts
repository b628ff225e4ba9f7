// A closer look at one position: win chances while the bag holds tiles, and then the solver.
import { areSameTiles, layTiles, tilesBeyond } from '@istaka/rules';
import type { BotMove } from '../bot.js';
import type { Endgame } from '../endgame/position.js';
import { solveEndgame } from '../endgame/solve.js';
import { rankMoves, type RankedMove } from '../equity/ranking.js';
import { simulateMoves, type Prospects, type Simulation } from '../simulation/simulate.js';
import { unseenTiles } from '../unseen.js';
import type { WordGraph } from '../word-graph.js';
import { playedMove } from './played-move.js';
import { tilesUsedBy, type Position, type Turn } from './turn.js';

/** The end of a game under best play, as the first seat's final points less the second's. */
export interface Outcome {
  /** Unless it is proven, an estimate. */
  readonly spread: number;
  readonly proven: boolean;
  /** The true spread is never outside these. Null where none was found. */
  readonly lower: number | null;
  readonly upper: number | null;
}

type LineMove = Omit<RankedMove, 'equity'>;
type SimulatedMove = RankedMove & Prospects & { readonly played: boolean };

export type TurnAnalysis =
  | {
      readonly kind: 'simulation';
      readonly samples: number;
      readonly moves: readonly SimulatedMove[];
    }
  | {
      readonly kind: 'endgame';
      /** What the mover gains in spread with best play. */
      readonly value: number;
      readonly best: Outcome;
      /** To the game's end, the mover first. Unless `best` is proven, a guess. */
      readonly line: readonly LineMove[];
      /** With best play after the move that was made. */
      readonly afterPlayed: Outcome;
    };

const CANDIDATES = 6;

function endgameAt(graph: WordGraph, position: Position): Endgame {
  return { ...position, racks: [position.rack, unseenTiles(position, graph.tileSet)] };
}

/** `work` is counted in the solver's asks, so that a busy machine gives the same answer. */
function solve(
  graph: WordGraph,
  endgame: Endgame,
  seat: number,
  work: number,
): { outcome: Outcome; value: number; line: LineMove[] } {
  let asks = 0;
  const { value, proven, lower, upper, line } = solveEndgame(graph, endgame, () => ++asks > work);
  const spreadOf = (gain: number): number => (seat === 0 ? 1 : -1) * (endgame.lead + gain) + 0;
  const boundOf = (gain: number): number | null => (Number.isFinite(gain) ? spreadOf(gain) : null);
  const [least, most] = seat === 0 ? [lower, upper] : [upper, lower];
  return {
    outcome: { spread: spreadOf(value), proven, lower: boundOf(least), upper: boundOf(most) },
    value,
    line: line.map((each) =>
      each.type === 'pass'
        ? { move: each, word: null, score: 0 }
        : { move: { type: 'place', tiles: each.tiles }, word: each.word, score: each.score },
    ),
  };
}

/** Of a position whose bag is empty. It names no tile and no move. */
export function outcomeOf(graph: WordGraph, position: Position, work: number): Outcome {
  return solve(graph, endgameAt(graph, position), position.seat, work).outcome;
}

function endgameAfter(graph: WordGraph, endgame: Endgame, { move, score }: LineMove): Endgame {
  const { board, racks, lead, lastTurns, stalemate, idleTurns } = endgame;
  return {
    board: move.type === 'place' ? layTiles(board, move.tiles, graph.tileSet) : board,
    racks: [racks[1], tilesBeyond(racks[0], tilesUsedBy(move))],
    lead: -lead - score,
    lastTurns: lastTurns === null ? null : lastTurns - 1,
    stalemate,
    idleTurns: move.type === 'place' ? [0, 0] : [idleTurns[1], idleTurns[0] + 1],
  };
}

function isSameMove(one: BotMove, other: BotMove): boolean {
  const partsOf = (move: BotMove): string[] =>
    move.type === 'place'
      ? move.tiles.map(({ square, letter, blank }) => [square, letter, blank].join())
      : tilesUsedBy(move);
  return areSameTiles(partsOf(one), partsOf(other));
}

export function analyseTurn(
  graph: WordGraph,
  turn: Turn,
  simulation: Simulation,
  work: number,
): TurnAnalysis {
  const { move, word, score, equity } = playedMove(graph, simulation.leaves, turn);
  const played = { move, word, score, equity, played: true };
  if (turn.bagCount > 0) {
    const others = rankMoves(graph, simulation.leaves, turn, CANDIDATES)
      .filter((each) => !isSameMove(each.move, move))
      .map((each) => ({ ...each, played: false }));
    const moves = simulateMoves(graph, turn, [played, ...others], simulation);
    return { kind: 'simulation', samples: simulation.samples, moves };
  }
  const endgame = endgameAt(graph, turn);
  const { outcome, value, line } = solve(graph, endgame, turn.seat, work);
  // A position's lower bound may rest on another move than the one that is guessed to be best.
  const afterPlayed =
    outcome.proven && line[0] && isSameMove(line[0].move, move)
      ? outcome
      : solve(graph, endgameAfter(graph, endgame, played), 1 - turn.seat, work).outcome;
  return { kind: 'endgame', value, best: outcome, line, afterPlayed };
}
