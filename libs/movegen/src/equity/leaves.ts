import { BLANK, type Tile } from '@istaka/rules';

/** What the tiles kept on a rack are worth in later turns, in points beside keeping none. */
export interface LeaveTable {
  /** For each tile: what its first copy adds, its second, and each further one. */
  readonly tiles: Readonly<Record<Tile, readonly number[]>>;
  /** What the mix adds, by the number of vowels and then of consonants. A blank is neither. */
  readonly balance: readonly (readonly number[])[];
}

export const COPIES = 3;
const VOWELS = 'AEIİOÖUÜ';

/** The places in a table that a leave's worth is summed from. */
export function termsOf(leave: readonly Tile[]): {
  copies: [tile: Tile, copy: number][];
  vowels: number;
  consonants: number;
} {
  const letters = leave.filter((tile) => tile !== BLANK);
  const vowels = letters.filter((letter) => VOWELS.includes(letter)).length;
  const copies = leave.map((tile, at): [Tile, number] => {
    let earlier = 0;
    for (let before = 0; before < at; before++) if (leave[before] === tile) earlier++;
    return [tile, Math.min(earlier, COPIES - 1)];
  });
  return { copies, vowels, consonants: letters.length - vowels };
}

export function worthOfLeave(table: LeaveTable, leave: readonly Tile[]): number {
  const { copies, vowels, consonants } = termsOf(leave);
  return copies.reduce(
    (sum, [tile, copy]) => sum + (table.tiles[tile]?.[copy] ?? 0),
    table.balance[vowels]?.[consonants] ?? 0,
  );
}
