import { indexOfSquare, squareAt, type PlacedTile } from '../board.js';
import { TURKISH } from '../tiles.js';

/** Tiles from a square onwards. Lower case is a blank, and '.' skips a square. */
function spell(stride: number, from: string, word: string): PlacedTile[] {
  return [...word].flatMap((mark, offset) => {
    if (mark === '.') return [];
    const blankLetter = TURKISH.alphabet[TURKISH.lowerCase.indexOf(mark)];
    const square = squareAt(indexOfSquare(from) + offset * stride);
    return [{ square, letter: blankLetter ?? mark, blank: blankLetter !== undefined }];
  });
}

export const across = (from: string, word: string) => spell(1, from, word);
export const down = (from: string, word: string) => spell(15, from, word);
