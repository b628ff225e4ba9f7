import type { GeneratedPlay } from '../generated-play.js';
import type { WordGraph } from '../word-graph.js';
import { AlphaBeta, type Verdict } from './alpha-beta.js';
import { KEY, PASS } from './play-store.js';
import type { Endgame } from './position.js';
import { ENDLESS, Table } from './table.js';
import { NO_MOVE } from './transpositions.js';

export type EndgameMove = ({ readonly type: 'place' } & GeneratedPlay) | { readonly type: 'pass' };

export interface EndgameSolution {
  /** The mover's gain in spread, rack penalties included. Unless it is proven, an estimate. */
  readonly value: number;
  readonly proven: boolean;
  /** The true value is never outside these. One that has not been found is infinite. */
  readonly lower: number;
  readonly upper: number;
  /** Who wins with best play, or null where the bounds leave it open. */
  readonly winner: 'mover' | 'other' | 'draw' | null;
  /** Turn by turn to the game's end, the mover first. Unless the value is proven, a guess. */
  readonly line: EndgameMove[];
  /** How many positions were searched. */
  readonly positions: number;
}

/**
 * Searches until the value is proven or `shouldStop` says so, which is asked after each fixed amount
 * of work, about once a millisecond. Both players lay only listed words, and whatever is on the
 * board stands.
 */
export function solveEndgame(
  graph: WordGraph,
  endgame: Endgame,
  shouldStop: () => boolean,
): EndgameSolution {
  return new Solver(new Table(graph, endgame), endgame.lead, shouldStop).solve();
}

const FIRST_ROUND_WORK = 200_000;
/** Of a round's work, what each attempt at a true bound may use. */
const BOUND_SHARE = 1 / 8;
const WIDEST_MARGIN = 64;

class Solver {
  private readonly search: AlphaBeta;
  private lower = -Infinity;
  private upper = Infinity;
  /** The value and the key of the best move, at the last depth that was finished. */
  private guess = 0;
  private bestMove = NO_MOVE;
  private depth = 0;
  private stopped = false;

  constructor(
    private readonly table: Table,
    private readonly lead: number,
    private readonly shouldStop: () => boolean,
  ) {
    this.search = new AlphaBeta(table);
    if (table.isOver) this.lower = this.upper = table.settlementWith(table.mover.hand);
  }

  /** Each round has twice the work of the last, so there are bounds whenever the stop comes. */
  solve(): EndgameSolution {
    for (let work = FIRST_ROUND_WORK; !this.isDone; work *= 2) {
      const spent = this.allow(work);
      while (!this.isDone && this.finishDepth(spent)) this.depth++;
      this.seekBounds(work * BOUND_SHARE);
    }
    const { lower, upper, lead, proven, value } = this;
    const isDraw = proven && lead + value === 0;
    const winner = lead + lower > 0 ? 'mover' : lead + upper < 0 ? 'other' : isDraw ? 'draw' : null;
    const line = this.line();
    return { value, proven, lower, upper, winner, line, positions: this.search.positions };
  }

  private get proven(): boolean {
    return this.lower === this.upper;
  }

  private get isDone(): boolean {
    return this.proven || this.stopped;
  }

  private get value(): number {
    return Math.min(Math.max(this.guess, this.lower), this.upper) + 0;
  }

  private allow(work: number): () => boolean {
    const limit = this.search.work + work;
    return () => (this.stopped ||= this.shouldStop()) || this.search.work > limit;
  }

  private test(target: number, depth: number, mustStop: () => boolean): Verdict | null {
    const verdict = this.search.test(target, depth, mustStop);
    if (!verdict?.sure) return verdict;
    if (verdict.bound >= target) this.lower = Math.max(this.lower, verdict.bound);
    else this.upper = Math.min(this.upper, verdict.bound);
    return verdict;
  }

  /** Closes in on the value at this depth, from the last one. False if it was stopped. */
  private finishDepth(mustStop: () => boolean): boolean {
    let { lower, upper, value: target, bestMove } = this;
    for (let step = 0; lower < upper; step++) {
      target = Math.min(Math.max(target, lower + 1), upper);
      const verdict = this.test(target, this.depth, mustStop);
      if (!verdict) return false;
      const { bound, play } = verdict;
      if (bound >= target) {
        lower = Math.min(bound, upper);
        target = bound + 1 + (step >> 1);
        bestMove = this.table.plays.fields[play + KEY] ?? NO_MOVE;
      } else {
        upper = Math.max(bound, lower);
        target = bound - (step >> 1);
      }
    }
    this.guess = lower;
    this.bestMove = bestMove;
    return true;
  }

  /** Searches to the game's end, for targets that are far enough from the value to be quick. */
  private seekBounds(work: number): void {
    for (const sign of [-1, 1]) {
      const spent = this.allow(work);
      const targets: number[] = [];
      for (let margin = WIDEST_MARGIN; margin >= 1; margin >>= 1)
        targets.push(this.value + sign * margin);
      const toWin = sign < 0 ? 1 - this.lead : -this.lead;
      if (sign * (toWin - this.value) >= 0) targets.push(toWin);
      for (const target of targets.sort((a, b) => sign * (b - a))) {
        if (target <= this.lower || target > this.upper) continue;
        if (this.isDone || !this.test(target, ENDLESS, spent)) break;
      }
    }
  }

  /** A proven line is read back from what the search has kept, which is too quick to need a stop. */
  private line(): EndgameMove[] {
    const { table, search, proven } = this;
    const line: EndgameMove[] = [];
    let { value } = this;
    while (!table.isOver) {
      const likeliest = line.length === 0 ? this.bestMove : search.moveKnownFor(value);
      const play =
        (proven ? undefined : table.find(likeliest)) ??
        search.test(value, proven ? ENDLESS : 0, () => false)?.play ??
        PASS;
      const move = play === PASS ? null : table.describe(play);
      line.push(move ? { type: 'place', ...move } : { type: 'pass' });
      value = (move?.score ?? 0) - value;
      table.make(play);
    }
    return line;
  }
}
