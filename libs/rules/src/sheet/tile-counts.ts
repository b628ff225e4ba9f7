import { rackTilesOf, tileAt, type Board } from '../board.js';
import type { Tile, TileSet } from '../tiles.js';

/** The tiles of `tiles` that `others` do not account for, counting repeats. */
export function tilesBeyond(tiles: readonly Tile[], others: readonly Tile[]): Tile[] {
  const counts = new Map<Tile, number>();
  for (const tile of others) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return tiles.filter((tile) => {
    const count = counts.get(tile) ?? 0;
    counts.set(tile, count - 1);
    return count <= 0;
  });
}

export function areSameTiles(tiles: readonly Tile[], others: readonly Tile[]): boolean {
  return tiles.length === others.length && tilesBeyond(tiles, others).length === 0;
}

export function tilesOnBoard(board: Board, tileSet: TileSet): Tile[] {
  return rackTilesOf([...board].flatMap((_, index) => tileAt(board, index, tileSet) ?? []));
}

/** The tiles that are in the bag or on a rack. */
export function tilesOffBoard(board: Board, tileSet: TileSet): Tile[] {
  return tilesBeyond(tileSet.bag, tilesOnBoard(board, tileSet));
}
