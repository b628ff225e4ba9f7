import { squareAt, type PlacedTile } from '@istaka/rules';
import { squareIndexOf, type Cell } from './cells.js';
import type { Grid } from './grid.js';
import { AS_BLANK, NO_TILE, letterOf } from './marks.js';

export interface GeneratedPlay {
  /** In reading order. */
  readonly tiles: PlacedTile[];
  /** The main word, in upper case. */
  readonly word: string;
  readonly score: number;
}

/** The play whose word lies from `start` to before `end`, with its new tiles in `laid` by cell. */
export function describePlay(
  { marks, graph }: Grid,
  laid: Int8Array,
  start: Cell,
  end: Cell,
  score: number,
): GeneratedPlay {
  const tiles: PlacedTile[] = [];
  let word = '';
  for (let cell = start; cell < end; cell++) {
    const isNew = marks[cell] === NO_TILE;
    const mark = (isNew ? laid[cell] : marks[cell]) ?? 0;
    const letter = graph.tileSet.alphabet.charAt(letterOf(mark));
    word += letter;
    if (!isNew) continue;
    tiles.push({ square: squareAt(squareIndexOf(cell)), letter, blank: mark >= AS_BLANK });
  }
  return { tiles, word, score };
}
