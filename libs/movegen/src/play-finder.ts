import type { Board, Tile } from '@istaka/rules';
import { Ceilings, NO_PLAY } from './ceilings.js';
import { LINES } from './cells.js';
import { describePlay, type GeneratedPlay } from './generated-play.js';
import { Grid } from './grid.js';
import { IndexedRack, marksOfRack } from './rack.js';
import { PlaySearch } from './search.js';
import { MAX_SPANS, listSpans, type Span } from './spans.js';
import type { WordGraph } from './word-graph.js';

/** Tenths of a point, so that worths add up exactly. */
export const TENTHS = 10;

export interface WeighedPlay {
  readonly play: GeneratedPlay;
  /** Its score and the worth of the hand that it leaves, in tenths. */
  readonly weight: number;
  readonly span: Span;
}

/** Kept between calls, for speed alone: the next board is mostly the last one and a play. */
const finders = new WeakMap<WordGraph, PlayFinder>();

export function finderFor(graph: WordGraph): PlayFinder {
  const finder = finders.get(graph) ?? new PlayFinder(graph);
  finders.set(graph, finder);
  return finder;
}

/** Spans with this ceiling or a higher one are always searched. */
const HIGH = 200;
const NONE = -1;

export class PlayFinder {
  private readonly grid: Grid;
  private readonly search: PlaySearch;
  private readonly ceilings: Ceilings;
  private readonly spans = new Int32Array(MAX_SPANS);
  /** The spans of each ceiling as a linked list, which is quicker to make than a sorted one. */
  private readonly firstByCeiling = new Int16Array(HIGH + 1);
  private readonly nextOfCeiling = new Int16Array(MAX_SPANS);

  constructor(graph: WordGraph) {
    this.grid = new Grid(graph);
    this.search = new PlaySearch(this.grid, new IndexedRack(graph.nodes), () => undefined);
    this.ceilings = new Ceilings(this.grid);
  }

  all(board: Board, rack: readonly Tile[]): GeneratedPlay[] {
    const { grid, search } = this;
    const plays: GeneratedPlay[] = [];
    search.collect = (start, end, score) => {
      plays.push(describePlay(grid, search.laid, start, end, score));
    };
    for (const span of this.open(board, rack)) search.searchSpan(span);
    return plays;
  }

  /**
   * Searches the spans by falling ceiling, until none that is left can change the answer. `worths`
   * has, for each hand that a play can leave, what it adds to the play's score, in tenths.
   */
  best(
    board: Board,
    rack: readonly Tile[],
    limit: number,
    worths: readonly number[] = [0],
  ): WeighedPlay[] {
    if (limit < 1) return [];
    const { grid, search, ceilings, firstByCeiling, nextOfCeiling } = this;
    const highestWorth = Math.max(...worths);
    const best: WeighedPlay[] = [];
    let span: Span = 0;
    let weightNeeded = -Infinity;
    const raiseMinimum = (): void => {
      const last = best.length + 1 > limit ? best.at(-1) : undefined;
      if (!last) return;
      weightNeeded = last.weight + (last.span <= span ? 1 : 0);
      search.minimum = Math.ceil((weightNeeded - highestWorth) / TENTHS) | 0;
    };
    search.collect = (start, end, score, left) => {
      const weight = TENTHS * score + (worths[left] ?? 0);
      if (weight < weightNeeded) return;
      const before = best.findLastIndex(
        (kept) => kept.weight > weight || (kept.weight === weight && kept.span <= span),
      );
      const play = describePlay(grid, search.laid, start, end, score);
      best.splice(before + 1, 0, { play, weight, span });
      if (best.length > limit) best.pop();
      raiseMinimum();
    };

    const spans = this.open(board, rack);
    firstByCeiling.fill(NONE);
    for (let at = spans.length - 1; at >= 0; at--) {
      const ceiling = Math.min(ceilings.of(spans[at] ?? 0), HIGH);
      if (ceiling === NO_PLAY) continue;
      nextOfCeiling[at] = firstByCeiling[ceiling] ?? NONE;
      firstByCeiling[ceiling] = at;
    }
    for (let ceiling = HIGH; ceiling >= 0; ceiling--) {
      for (let at = firstByCeiling[ceiling] ?? NONE; at !== NONE; at = nextOfCeiling[at] ?? NONE) {
        span = spans[at] ?? 0;
        raiseMinimum();
        if (ceiling < Math.min(search.minimum, HIGH)) return best;
        search.searchSpan(span);
      }
    }
    return best;
  }

  /** Sets up a position, and gives its spans. */
  private open(board: Board, tiles: readonly Tile[]): Int32Array {
    const { grid, search, spans } = this;
    const marks = marksOfRack(tiles, grid.graph.tileSet);
    const rack = search.rack.load(marks);
    this.ceilings.load(marks, rack.lettersOf(rack.hand));
    grid.show(board);
    search.minimum = 0;
    let count = 0;
    for (let line = 0; line < LINES; line++) count = listSpans(grid, rack, line, spans, count);
    return spans.subarray(0, count);
  }
}
