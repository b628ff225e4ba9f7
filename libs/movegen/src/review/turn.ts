import { rackTilesOf, tilesBeyond, type Board, type GameSettings, type Tile } from '@istaka/rules';
import type { BotMove } from '../bot.js';
import { passesToEnd, type Endgame } from '../endgame/position.js';

/** Why a turn cannot be analysed. */
export type TurnGap =
  'unknown-rack' | 'unknown-exchange' | 'impossible-tiles' | 'illegal-placement' | 'after-the-end';

/** How a game for two stood when a player had to move. */
export interface Position
  extends
    Pick<Endgame, 'lead' | 'lastTurns' | 'stalemate' | 'idleTurns'>,
    Pick<GameSettings, 'ending' | 'exchangeMinimum'> {
  /** The number by which a dispute points at it. */
  readonly turn: number;
  readonly seat: number;
  readonly board: Board;
  readonly rack: readonly Tile[];
  readonly bagCount: number;
}

export interface Turn extends Position {
  /** With a gap, `rack` and `move` hold only what is known. */
  readonly gap: TurnGap | null;
  readonly move: BotMove;
  /** The play came off the board again. */
  readonly withdrawn: boolean;
  /** These two are known only of an online game, and the time only if it had a clock. */
  readonly otherRack: readonly Tile[] | null;
  readonly elapsedMs: number | null;
}

export function tilesUsedBy(move: BotMove): Tile[] {
  if (move.type === 'pass') return [];
  return move.type === 'place' ? rackTilesOf(move.tiles) : move.tiles;
}

export function tilesKeptIn({ rack, move, withdrawn }: Turn): Tile[] {
  return tilesBeyond(rack, withdrawn ? [] : tilesUsedBy(move));
}

/** Whether the rules leave a move to make, while the other player holds that many tiles. */
export function goesOn(position: Position, otherTiles: number): boolean {
  const { ending, lastTurns, stalemate, idleTurns } = position;
  if (passesToEnd(stalemate, idleTurns) === 0) return false;
  return ending === 'first-out' ? otherTiles > 0 : (lastTurns ?? 1) > 0;
}
