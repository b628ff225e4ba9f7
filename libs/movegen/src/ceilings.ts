import { ALL_TILES_BONUS, RACK_SIZE } from '@istaka/rules';
import { LongAnagrams, anagramKeyOf } from './anagrams.js';
import { LETTER_PREMIUMS, WORD_PREMIUMS, type Cell } from './cells.js';
import { NO_CROSSING, type Grid } from './grid.js';
import { AS_BLANK, NO_TILE, letterOf, type Mark } from './marks.js';
import { anchorOf, prefixLengthOf, type Span } from './spans.js';
import type { LetterSet } from './word-graph.js';

export const NO_PLAY = -1;

function insertFalling(numbers: Int32Array, count: number, added: number): void {
  let at = count;
  for (; at > 0 && (numbers[at - 1] ?? 0) < added; at--) numbers[at] = numbers[at - 1] ?? 0;
  numbers[at] = added;
}

/** What a span's plays can score at most: the dearest tiles on its best squares, words aside. */
export class Ceilings {
  private readonly anagrams: LongAnagrams;
  private readonly weights = new Int32Array(RACK_SIZE);
  /** Dearest first. */
  private readonly values = new Int32Array(RACK_SIZE);
  private size = 0;
  private letters: LetterSet = 0;
  private rackKey = 0;
  private blanks = 0;

  constructor(private readonly grid: Grid) {
    this.anagrams = new LongAnagrams(grid.nodes);
  }

  load(rack: readonly Mark[], letters: LetterSet): void {
    rack.forEach((mark, at) => insertFalling(this.values, at, this.grid.values[mark] ?? 0));
    this.size = rack.length;
    this.letters = letters;
    this.rackKey = rack.reduce((key, mark) => (key + anagramKeyOf(mark)) | 0, 0);
    this.blanks = rack.filter((mark) => mark === AS_BLANK).length;
  }

  /** One more tile never lowers a ceiling, so only the longest play that fits is scored. */
  of(span: Span): number {
    const { grid } = this;
    const { marks, allowed } = grid;
    const anchor = anchorOf(span);
    const start = grid.startOfRun(anchor) - prefixLengthOf(span);
    let key = this.rackKey;
    let count = 0;
    let lastLaid = start;
    let end = start;
    for (; ; end++) {
      const lying = marks[end] ?? NO_TILE;
      if (lying !== NO_TILE) {
        key = (key + anagramKeyOf(letterOf(lying))) | 0;
        continue;
      }
      if (count === this.size || ((allowed[end] ?? 0) & this.letters) === 0) break;
      count++;
      lastLaid = end;
    }
    if (count < RACK_SIZE) return this.between(start, end);
    if (this.blanks > 1 || this.anagrams.maySpellWord(key)) {
      return this.between(start, end) + ALL_TILES_BONUS;
    }
    return lastLaid === anchor ? NO_PLAY : this.between(start, lastLaid);
  }

  private between(start: Cell, end: Cell): number {
    const { marks, values, crossValues } = this.grid;
    const { weights } = this;
    let multiplier = 1;
    for (let cell = start; cell < end; cell++) {
      if (marks[cell] === NO_TILE) multiplier *= WORD_PREMIUMS[cell] ?? 1;
    }
    let ceiling = 0;
    let count = 0;
    for (let cell = start; cell < end; cell++) {
      const lying = marks[cell] ?? NO_TILE;
      if (lying !== NO_TILE) {
        ceiling += (values[lying] ?? 0) * multiplier;
        continue;
      }
      const crossValue = crossValues[cell] ?? NO_CROSSING;
      const crossMultiplier = crossValue === NO_CROSSING ? 0 : (WORD_PREMIUMS[cell] ?? 1);
      const weight = (LETTER_PREMIUMS[cell] ?? 1) * (multiplier + crossMultiplier);
      ceiling += crossValue * crossMultiplier;
      insertFalling(weights, count++, weight);
    }
    for (let at = 0; at < count; at++) ceiling += (weights[at] ?? 0) * (this.values[at] ?? 0);
    return ceiling;
  }
}
