import { BLANK, rackTilesOf, tileAt, type Board, type Tile, type TileSet } from '@istaka/rules';

/** How many of each tile are neither on the board nor on the rack, in alphabet order. */
export function unseenTiles(
  board: Board,
  rack: readonly Tile[],
  tileSet: TileSet,
): { tile: Tile; count: number }[] {
  const laid = [...board]
    .map((_, index) => tileAt(board, index, tileSet))
    .filter((tile) => tile !== null);
  const seen = [...rack, ...rackTilesOf(laid)];
  const among = (tiles: readonly Tile[], tile: Tile): number =>
    tiles.filter((each) => each === tile).length;
  // A sheet from a real board may claim more of a letter than the set holds.
  return [...tileSet.alphabet, BLANK].map((tile) => ({
    tile,
    count: Math.max(0, among(tileSet.bag, tile) - among(seen, tile)),
  }));
}
