import type { TileSet } from '@istaka/rules';

/** A letter's alphabet position, plus `AS_BLANK` when a blank stands for it. */
export type Mark = number;
export const AS_BLANK = 32;
export const MARKS = 2 * AS_BLANK;
export const NO_TILE = -1;

export const letterOf = (mark: Mark): number => mark & (AS_BLANK - 1);

/** The mark for a character of a board. */
export function markWritten(character: string, { alphabet, lowerCase }: TileSet): Mark {
  const blank = lowerCase.indexOf(character);
  return blank >= 0 ? blank + AS_BLANK : alphabet.indexOf(character);
}

export function valuesByMark({ alphabet, values }: TileSet): Int32Array {
  return Int32Array.from({ length: MARKS }, (_, mark) => values[alphabet.charAt(mark)] ?? 0);
}
