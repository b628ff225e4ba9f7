import type { Grid } from '../grid.js';
import { AS_BLANK, type Mark } from '../marks.js';
import { HANDS, IndexedRack, type Hand } from '../rack.js';
import { ALL_LETTERS, type LetterSet } from '../word-graph.js';

/** One player's tiles, with what the search asks about each hand of them. */
export class Side {
  hand: Hand;
  readonly letters: LetterSet;
  /** By hand: what its tiles are worth. */
  readonly values = new Int32Array(HANDS);
  /** By hand: a number below `HANDS` that it shares only with hands of the same letters. */
  readonly kinds = new Int32Array(HANDS);
  private readonly marks: readonly Mark[];
  private readonly racks = new Array<IndexedRack | undefined>(HANDS).fill(undefined);

  constructor(
    private readonly grid: Grid,
    marks: readonly Mark[],
    /** Sets this side's hands apart from the other's, in keys. */
    private readonly seat: number,
  ) {
    this.marks = marks.toSorted((a, b) => a - b);
    this.hand = (1 << marks.length) - 1;
    this.letters = marks.reduce(
      (set, mark) => set | (mark === AS_BLANK ? ALL_LETTERS : 1 << mark),
      0,
    );
    this.marks.forEach((mark, at) => {
      const tile = 1 << at;
      for (let others = 0; others < tile; others++) {
        this.values[tile | others] = (this.values[others] ?? 0) + (grid.values[mark] ?? 0);
        this.kinds[tile | others] = (this.kinds[others] ?? 0) + (1 << this.marks.indexOf(mark));
      }
    });
  }

  /** Names the side and its hand. */
  get key(): number {
    return this.seat * HANDS + this.hand;
  }

  get rack(): IndexedRack {
    return (this.racks[this.hand] ??= new IndexedRack(this.grid.nodes).load(this.marks, this.hand));
  }
}
