import { sortTiles, type GameState } from '@istaka/rules';
import { botPositionOf, hasGivenUpExchanging, type BotPosition } from './bot.js';
import { endgameOf, type Endgame } from './endgame/position.js';
import { solveEndgame } from './endgame/solve.js';
import { equityStrategy } from './equity/ranking.js';
import { TURKISH_LEAVES } from './equity/turkish-leaves.js';
import type { ScoredMove } from './self-play.js';
import { unseenTiles } from './unseen.js';
import type { WordGraph } from './word-graph.js';

/** It has no room for the other's rack, or for the bag. */
export interface StrongPosition extends BotPosition {
  /** Only in a game for two whose bag is empty. */
  readonly endgame?: Omit<Endgame, 'board' | 'racks'>;
}

/** The solver asks whether to stop after each fixed amount of work, so no clock decides a move. */
const MOST_ASKS = 250;

export function strongPositionOf(state: GameState): StrongPosition {
  const position = botPositionOf(state);
  const endgame = endgameOf(state);
  if (!endgame) return position;
  const { lead, lastTurns, stalemate, idleTurns } = endgame;
  return { ...position, endgame: { lead, lastTurns, stalemate, idleTurns } };
}

/** The best move by equity, or in an endgame the solver's. One position always gives one move. */
export function chooseStrongMove(graph: WordGraph, position: StrongPosition): ScoredMove {
  const { board, rack, endgame } = position;
  if (!endgame) {
    const exchangeMinimum = hasGivenUpExchanging(position) ? Infinity : position.exchangeMinimum;
    return equityStrategy(graph, TURKISH_LEAVES)({ ...position, exchangeMinimum }, 0);
  }
  const racks = [sortTiles(rack, graph.tileSet), unseenTiles(position, graph.tileSet)] as const;
  let asks = 0;
  const [best] = solveEndgame(graph, { ...endgame, board, racks }, () => ++asks > MOST_ASKS).line;
  return best?.type === 'place'
    ? { move: { type: 'place', tiles: best.tiles }, score: best.score }
    : { move: { type: 'pass' }, score: 0 };
}
