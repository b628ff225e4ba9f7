/** Beyond any value that a position can have. */
export const UNBOUNDED = 30_000;

/** Where a position's fields begin in `Transpositions.fields`. */
export type Entry = number;
const KEY = 0;
const CHECK = 1;
/** True bounds of the value. */
export const LOWER = 2;
export const UPPER = 3;
/** Bounds from a search that was cut off at `DEPTH`. */
export const GUESSED_LOWER = 4;
export const GUESSED_UPPER = 5;
export const DEPTH = 6;
/** The keys of the move that did best last, and of the one that proves `LOWER`. */
export const BEST_MOVE = 7;
export const PROVING_MOVE = 8;
/** How much searching the entry saves. It is 0 in an empty one. */
const WORK = 9;
const ENTRY_SIZE = 10;

export const NO_ENTRY = -1;
/** A pass has the key 0. */
export const NO_MOVE = -1;
const PAIRS = 1 << 19;

/** What is known of positions met before. Of the two in a slot, the cheaper makes room. */
export class Transpositions {
  readonly fields = new Int32Array(2 * PAIRS * ENTRY_SIZE);

  find(key: number, check: number): Entry {
    const { fields } = this;
    const first = firstEntryFor(key);
    for (let entry = first; entry <= first + ENTRY_SIZE; entry += ENTRY_SIZE) {
      const matches = fields[entry + KEY] === key && fields[entry + CHECK] === check;
      if (matches && fields[entry + WORK] !== 0) return entry;
    }
    return NO_ENTRY;
  }

  /** The position's entry, which is made if there is none. */
  claim(key: number, check: number, work: number): Entry {
    const { fields } = this;
    let entry = this.find(key, check);
    if (entry === NO_ENTRY) {
      entry = firstEntryFor(key);
      if ((fields[entry + ENTRY_SIZE + WORK] ?? 0) < (fields[entry + WORK] ?? 0))
        entry += ENTRY_SIZE;
      fields[entry + KEY] = key;
      fields[entry + CHECK] = check;
      fields[entry + LOWER] = -UNBOUNDED;
      fields[entry + UPPER] = UNBOUNDED;
      fields[entry + DEPTH] = -1;
      fields[entry + BEST_MOVE] = fields[entry + PROVING_MOVE] = NO_MOVE;
      fields[entry + WORK] = 1;
    }
    fields[entry + WORK] = Math.min((fields[entry + WORK] ?? 0) + work, 2 ** 30);
    return entry;
  }
}

function firstEntryFor(key: number): Entry {
  return (key & (PAIRS - 1)) * 2 * ENTRY_SIZE;
}
