/** An upper-case letter of a tile set, or `?` for a blank. */
export type Tile = string;

export const BLANK = '?';
export const RACK_SIZE = 7;

export const TILE_SET_IDS = ['turkish', 'english'] as const;
export type TileSetId = (typeof TILE_SET_IDS)[number];

export interface TileSet {
  readonly id: TileSetId;
  /** The letters in alphabet order. */
  readonly alphabet: string;
  /** The same letters in lower case, as blanks are written on a board. */
  readonly lowerCase: string;
  readonly values: Readonly<Record<Tile, number>>;
  /** Every tile of a full bag, in bag order: blanks first, then the alphabet. */
  readonly bag: readonly Tile[];
}

function defineTileSet(
  id: TileSetId,
  lowerCase: string,
  letters: Record<Tile, [count: number, value: number]>,
): TileSet {
  const rows = Object.entries({ [BLANK]: [2, 0] as const, ...letters });
  return {
    id,
    alphabet: Object.keys(letters).join(''),
    lowerCase,
    values: Object.fromEntries(rows.map(([tile, [, value]]) => [tile, value])),
    bag: rows.flatMap(([tile, [count]]) => Array<Tile>(count).fill(tile)),
  };
}

// prettier-ignore
export const TURKISH = defineTileSet('turkish', 'abcçdefgğhıijklmnoöprsştuüvyz', {
  A: [12, 1], B: [2, 3], C: [2, 4], Ç: [2, 4], D: [2, 3], E: [8, 1], F: [1, 7], G: [1, 5],
  Ğ: [1, 8], H: [1, 5], I: [4, 2], İ: [7, 1], J: [1, 10], K: [7, 1], L: [7, 1], M: [4, 2],
  N: [5, 1], O: [3, 2], Ö: [1, 7], P: [1, 5], R: [6, 1], S: [3, 2], Ş: [2, 4], T: [5, 1],
  U: [3, 2], Ü: [2, 3], V: [1, 7], Y: [2, 3], Z: [2, 4],
});

// prettier-ignore
export const ENGLISH = defineTileSet('english', 'abcdefghijklmnopqrstuvwxyz', {
  A: [9, 1], B: [2, 3], C: [2, 3], D: [4, 2], E: [12, 1], F: [2, 4], G: [3, 2], H: [2, 4],
  I: [9, 1], J: [1, 8], K: [1, 5], L: [4, 1], M: [2, 3], N: [6, 1], O: [8, 1], P: [2, 3],
  Q: [1, 10], R: [6, 1], S: [4, 1], T: [6, 1], U: [4, 1], V: [2, 4], W: [2, 4], X: [1, 8],
  Y: [2, 4], Z: [1, 10],
});

export const TILE_SETS: Readonly<Record<TileSetId, TileSet>> = {
  turkish: TURKISH,
  english: ENGLISH,
};

export function valueOfTiles(tiles: readonly Tile[], tileSet: TileSet): number {
  return tiles.reduce((sum, tile) => sum + (tileSet.values[tile] ?? 0), 0);
}

/** A tile's position in bag order. The blank is first, which is also why it wins the start. */
export function rankOfTile(tile: Tile, tileSet: TileSet): number {
  return tileSet.alphabet.indexOf(tile);
}

export function sortTiles(tiles: readonly Tile[], tileSet: TileSet): Tile[] {
  return tiles.toSorted((a, b) => rankOfTile(a, tileSet) - rankOfTile(b, tileSet));
}

/** What is left of `tiles` once `taken` are removed, or null when one of them is missing. */
export function removeTiles(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] | null {
  const left = [...tiles];
  for (const tile of taken) {
    const index = left.indexOf(tile);
    if (index < 0) return null;
    left.splice(index, 1);
  }
  return left;
}
