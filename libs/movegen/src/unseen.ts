import { tilesBeyond, tilesOffBoard, type Tile, type TileSet } from '@istaka/rules';
import type { BotPosition } from './bot.js';

/** The bag and the other racks together, in the tile set's order, which gives nothing away. */
export function unseenTiles(
  { board, rack }: Pick<BotPosition, 'board' | 'rack'>,
  tileSet: TileSet,
): Tile[] {
  return tilesBeyond(tilesOffBoard(board, tileSet), rack);
}
