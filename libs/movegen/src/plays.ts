import type { Board, Tile } from '@istaka/rules';
import { Ceilings, NO_PLAY } from './ceilings.js';
import { LINES } from './cells.js';
import { describePlay, type GeneratedPlay } from './generated-play.js';
import { Grid } from './grid.js';
import { IndexedRack, marksOfRack } from './rack.js';
import { PlaySearch } from './search.js';
import { MAX_SPANS, listSpans, type Span } from './spans.js';
import type { WordGraph } from './word-graph.js';

/** Every legal play, each once: rows before columns, and whatever the order of the rack. */
export function generatePlays(
  graph: WordGraph,
  board: Board,
  rack: readonly Tile[],
): GeneratedPlay[] {
  return finderFor(graph).all(board, rack);
}

/** The highest-scoring plays, best first. Equal scores keep the order of `generatePlays`. */
export function bestPlays(
  graph: WordGraph,
  board: Board,
  rack: readonly Tile[],
  limit: number,
): GeneratedPlay[] {
  return limit < 1 ? [] : finderFor(graph).best(board, rack, limit);
}

/** Kept between calls, for speed alone: the next board is mostly the last one and a play. */
const finders = new WeakMap<WordGraph, PlayFinder>();

function finderFor(graph: WordGraph): PlayFinder {
  const finder = finders.get(graph) ?? new PlayFinder(graph);
  finders.set(graph, finder);
  return finder;
}

/** Spans with this ceiling or a higher one are always searched. */
const HIGH = 200;
const NONE = -1;

class PlayFinder {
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

  /** Searches the spans by falling ceiling, until none that is left can change the answer. */
  best(board: Board, rack: readonly Tile[], limit: number): GeneratedPlay[] {
    const { grid, search, ceilings, firstByCeiling, nextOfCeiling } = this;
    const best: { play: GeneratedPlay; span: Span }[] = [];
    let span: Span = 0;
    const scoreNeeded = (): number => {
      const last = best.length + 1 > limit ? best.at(-1) : undefined;
      return last ? last.play.score + (last.span <= span ? 1 : 0) : 0;
    };
    search.collect = (start, end, score) => {
      const before = best.findLastIndex(
        (kept) => kept.play.score > score || (kept.play.score === score && kept.span <= span),
      );
      best.splice(before + 1, 0, {
        play: describePlay(grid, search.laid, start, end, score),
        span,
      });
      if (best.length > limit) best.pop();
      search.minimum = scoreNeeded();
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
        search.minimum = scoreNeeded();
        if (ceiling < Math.min(search.minimum, HIGH)) return best.map(({ play }) => play);
        search.searchSpan(span);
      }
    }
    return best.map(({ play }) => play);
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
