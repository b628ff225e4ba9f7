import {
  BLANK,
  awaitsAcceptance,
  seatAt,
  sortTiles,
  type Board,
  type GameState,
  type PlacedTile,
  type Tile,
} from '@istaka/rules';
import { bestPlays } from './plays.js';
import type { WordGraph } from './word-graph.js';

export interface BotPosition {
  readonly board: Board;
  readonly rack: readonly Tile[];
  readonly bagCount: number;
  readonly exchangeMinimum: number;
  /** The game waits for a challenge or a pass. Whether to challenge is for the caller. */
  readonly mayOnlyPass?: boolean;
  /**
   * The bot's own turns, passes included, since it last laid tiles. Without this count it cannot
   * know when to give up, so it never exchanges.
   */
  readonly scorelessTurns?: number;
}

export type BotMove =
  | { readonly type: 'place'; readonly tiles: PlacedTile[] }
  | { readonly type: 'exchange'; readonly tiles: Tile[] }
  | { readonly type: 'pass' };

/** An exchange breaks a run of passes, so a bot that always exchanged would never let a game end. */
const MAX_EXCHANGES_IN_A_ROW = 2;

/** What the player to move can see: the board, their own rack and the size of the bag. */
export function botPositionOf(state: GameState): BotPosition {
  const { rack, scorelessRun } = seatAt(state, state.toMove);
  return {
    board: state.board,
    rack,
    bagCount: state.bag.length,
    exchangeMinimum: state.setup.rules.exchangeMinimum,
    mayOnlyPass: awaitsAcceptance(state),
    scorelessTurns: scorelessRun,
  };
}

export function hasGivenUpExchanging({ scorelessTurns = Infinity }: BotPosition): boolean {
  return scorelessTurns >= MAX_EXCHANGES_IN_A_ROW;
}

/** The highest-scoring play; with none, an exchange; and when that has not helped, a pass. */
export function chooseMove(graph: WordGraph, position: BotPosition): BotMove {
  if (position.mayOnlyPass) return { type: 'pass' };
  const [best] = bestPlays(graph, position.board, position.rack, 1);
  if (best) return { type: 'place', tiles: best.tiles };
  const tiles = tilesToExchange(graph, position);
  return tiles.length > 0 ? { type: 'exchange', tiles } : { type: 'pass' };
}

/** As many as the bag allows, blanks aside, and first the dearest, which are the hardest to play. */
function tilesToExchange({ tileSet }: WordGraph, position: BotPosition): Tile[] {
  const { rack, bagCount, exchangeMinimum } = position;
  if (hasGivenUpExchanging(position) || bagCount < exchangeMinimum) return [];
  return sortTiles(rack, tileSet)
    .filter((tile) => tile !== BLANK)
    .sort((a, b) => (tileSet.values[b] ?? 0) - (tileSet.values[a] ?? 0))
    .slice(0, bagCount);
}
