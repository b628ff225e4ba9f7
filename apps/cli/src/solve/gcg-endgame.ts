import type { Endgame } from '@istaka/movegen';
import {
  PRESETS,
  areSameTiles,
  tilesBeyond,
  type Tile,
  type TileSet,
  type TileSetId,
} from '@istaka/rules';
import { GcgFile, type GcgPosition } from '../gcg-position.js';

export interface GcgEndgame {
  readonly endgame: Endgame;
  readonly tileSet: TileSet;
  /** The player to move first. */
  readonly names: readonly [string, string];
  readonly warnings: readonly string[];
}

/** The last position of a game file, under the tournament preset's ending. */
export function endgameInGcg(file: string, bytes: Uint8Array, tiles?: TileSetId): GcgEndgame {
  const gcg = new GcgFile(file, bytes, tiles);
  const position = gcg.positionAfter();
  const { board, mover, bag, idle, totals, warnings } = position;
  if (position.isOver) {
    throw gcg.refusal('the game is over: take off its ending and the moves that are to be solved');
  }
  if (bag > 0) throw gcg.refusal(`the bag is not empty: it holds ${bag} of the tiles`);

  const racks = racksOf(gcg, position);
  const both = <Value>(of: (seat: number) => Value): [Value, Value] => [of(mover), of(1 - mover)];
  const [own, other] = both((seat) => totals[seat] ?? 0);
  return {
    endgame: {
      board,
      racks: both((seat) => racks[seat] ?? []),
      lead: own - other,
      lastTurns: null,
      stalemate: PRESETS.tournament.stalemate,
      idleTurns: both((seat) => idle[seat] ?? 0),
    },
    tileSet: gcg.tileSet,
    names: both((seat) => gcg.game.players[seat]?.name ?? ''),
    warnings,
  };
}

/** By seat. Each written rack must be whole, and agree with the board and with any other. */
function racksOf(gcg: GcgFile, position: GcgPosition): (readonly Tile[])[] {
  let racks: (readonly Tile[])[] | undefined;
  for (const written of gcg.lastRacks()) {
    gcg.checkRack(written, position);
    const { line, seat, tiles } = written;
    if (racks && !areSameTiles(racks[seat] ?? [], tiles)) {
      const name = gcg.game.players[seat]?.name ?? '';
      throw gcg.refusal(`an earlier rack line leaves ${name} ${racks[seat]?.join('')}`, line);
    }
    const rest = tilesBeyond(position.offBoard, tiles);
    racks = seat === 0 ? [tiles, rest] : [rest, tiles];
  }
  if (racks) return racks;
  throw gcg.refusal('the racks are unknown: end the file with "#rack1 TILES" or "#rack2 TILES"');
}
