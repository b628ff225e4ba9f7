import { rackPoints, type Tile, type TileSet } from '@istaka/rules';

/** What the racks left at the end add to the first one's spread, under either out bonus. */
export function rackSpread(own: readonly Tile[], other: readonly Tile[], tileSet: TileSet): number {
  const [first = 0, second = 0] = rackPoints([own, other], tileSet, 'transfer').map(
    ({ penalty, bonus }) => penalty + bonus,
  );
  return first - second;
}
