import { BLANK, type PlacedTile, type Tile, type TileSet } from '@istaka/rules';

const CIRCUMFLEXED = 'ÂÎÛâîû';
const PLAIN = 'AİUaiu';

/** A letter of a word: lower case is a blank. Null where the set has no such letter. */
export function letterOf(mark: string, tileSet: TileSet): Omit<PlacedTile, 'square'> | null {
  const plain = PLAIN[CIRCUMFLEXED.indexOf(mark)] ?? mark;
  if (tileSet.alphabet.includes(plain)) return { letter: plain, blank: false };
  const letter = tileSet.alphabet[tileSet.lowerCase.indexOf(plain)];
  return letter === undefined ? null : { letter, blank: true };
}

/** Tiles off the board, where case means nothing and a blank is `?`. */
export function tilesOf(text: string, tileSet: TileSet): { tiles: Tile[]; unknown: string[] } {
  const tiles: Tile[] = [];
  const unknown: string[] = [];
  for (const mark of text) {
    const tile = mark === BLANK ? BLANK : letterOf(mark, tileSet)?.letter;
    if (tile === undefined) unknown.push(mark);
    else tiles.push(tile);
  }
  return { tiles, unknown };
}
