import { tilesBeyond, tilesOffBoard, type Tile, type TileSet } from '@istaka/rules';
import { tilesKeptIn, type Turn } from './turn.js';

/** The tiles that filled a rack for a turn. */
export interface Draw {
  readonly turn: Turn;
  readonly kept: readonly Tile[];
  readonly drawn: readonly Tile[];
  /** What they were drawn from: the bag, and the other rack too where that is not known. */
  readonly pool: readonly Tile[];
}

/** One player's draws, as far as the racks before and after each are known. */
export function drawsOf(turns: readonly Turn[], seat: number, tileSet: TileSet): Draw[] {
  const own = turns.filter((turn) => turn.seat === seat);
  return own.flatMap((turn, at) => {
    const before = own[at - 1];
    if (turn.gap || before?.gap) return [];
    const kept = before ? tilesKeptIn(before) : [];
    const drawn = tilesBeyond(turn.rack, kept);
    const pool = before
      ? tilesBeyond(tilesOffBoard(before.board, tileSet), [
          ...before.rack,
          ...(before.otherRack ?? []),
        ])
      : tileSet.bag;
    const follows = kept.length + drawn.length === turn.rack.length;
    const isPossible = follows && tilesBeyond(drawn, pool).length === 0;
    return drawn.length > 0 && isPossible ? { turn, kept, drawn, pool } : [];
  });
}
