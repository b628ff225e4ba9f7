import { doubled } from '../bits.js';
import { Outlook } from './outlook.js';
import { KEY, PASS, SCORE, type Play } from './play-store.js';
import { ENDLESS, type Table } from './table.js';
import {
  BEST_MOVE,
  DEPTH,
  GUESSED_LOWER,
  GUESSED_UPPER,
  LOWER,
  NO_ENTRY,
  NO_MOVE,
  PROVING_MOVE,
  Transpositions,
  UNBOUNDED,
  UPPER,
} from './transpositions.js';

export interface Verdict {
  /** A lower bound of the value if it reaches the target, and otherwise an upper bound. */
  readonly bound: number;
  /** Whether the bound is true of the whole game, and rests on no estimate. */
  readonly sure: boolean;
  /** The move that reaches the target, or else the best that was seen. */
  readonly play: Play;
}

/** Work is counted in plays listed. A position costs as much as this many. */
const POSITION_WORK = 100;
const WORK_BETWEEN_STOPS = 20_000;
const KILLER_BONUS = 8;

/** Alpha-beta with a null window, which keeps what it has proved apart from what it has guessed. */
export class AlphaBeta {
  work = 0;
  positions = 0;
  private readonly known = new Transpositions();
  private readonly outlook: Outlook;
  /** Beside `plays.listed`. */
  private estimates = new Int32Array(1024);
  /** By ply: the key of the last move that reached its target there. */
  private readonly killers = new Int32Array(ENDLESS).fill(NO_MOVE);
  private mustStop: () => boolean = () => false;
  private nextStop = 0;
  private halted = false;
  /** The rest of the last verdict, kept here so that no position allocates. */
  private sure = true;
  private chosen: Play = PASS;
  /** The end of the moves that `rank` left to be searched. */
  private rankedEnd = 0;

  constructor(private readonly table: Table) {
    this.outlook = new Outlook(table);
  }

  /**
   * Whether the mover gains `target` or more, searching `depth` moves deep and estimating the next.
   * Null if it was stopped, which it never is at depth 0. What it had found by then is kept.
   */
  test(target: number, depth: number, mustStop: () => boolean): Verdict | null {
    const { table } = this;
    const { passesLeft } = table;
    this.mustStop = mustStop;
    let bound: number;
    table.shortenPasses();
    do {
      this.halted = false;
      bound = this.expand(target, depth, 0, this.moveKnownFor(target));
    } while (this.makesRoom() && !mustStop());
    table.passesLeft = passesLeft;
    return this.halted ? null : { bound, sure: this.sure, play: this.chosen };
  }

  /** The key of the move that is proved to reach a target, or else of the one that did best. */
  moveKnownFor(target: number): number {
    const { table, known } = this;
    const { passesLeft } = table;
    table.shortenPasses();
    const entry = known.find(table.key, table.check);
    table.passesLeft = passesLeft;
    if (entry === NO_ENTRY) return NO_MOVE;
    const proved = (known.fields[entry + LOWER] ?? 0) >= target;
    return known.fields[entry + (proved ? PROVING_MOVE : BEST_MOVE)] ?? NO_MOVE;
  }

  private makesRoom(): boolean {
    if (!this.halted || !this.table.plays.isFull) return false;
    this.table.plays.clear();
    return true;
  }

  /** For a game that is not over. `from` is where this position may list its moves. */
  private search(target: number, depth: number, from: number): number {
    const { table, known } = this;
    this.sure = true;
    table.shortenPasses();
    const entry = known.find(table.key, table.check);
    if (entry === NO_ENTRY) return this.expand(target, depth, from, NO_MOVE);

    const { fields } = known;
    const lower = fields[entry + LOWER] ?? 0;
    const upper = fields[entry + UPPER] ?? 0;
    if (lower >= target) return lower;
    if (upper < target) return upper;
    if ((fields[entry + DEPTH] ?? 0) >= depth) {
      const guessedLower = fields[entry + GUESSED_LOWER] ?? 0;
      const guessedUpper = fields[entry + GUESSED_UPPER] ?? 0;
      this.sure = false;
      if (guessedLower >= target) return Math.min(guessedLower, upper);
      if (guessedUpper < target) return Math.max(guessedUpper, lower);
    }
    return this.expand(target, depth, from, fields[entry + BEST_MOVE] ?? NO_MOVE);
  }

  private expand(target: number, depth: number, from: number, first: number): number {
    const { table } = this;
    const { plays } = table;
    const workBefore = this.work;
    const listedEnd = table.gather(table.mover, from);
    this.positions++;
    this.work += POSITION_WORK + listedEnd - from;
    let best = this.rank(target, from, listedEnd);
    let { chosen } = this;
    let sure = true;
    const end = this.rankedEnd;
    if (depth > 0) this.favour(first, from, end);
    // A pass that is forced is no choice, so it uses up no depth.
    const depthLeft = listedEnd === from ? depth : depth - 1;

    for (let at = from; at < end && best < target; at++) {
      const play = this.takeLikeliest(at, end);
      let value: number;
      if (depth === 0) {
        value = this.outlook.estimate(play);
        this.sure = false;
      } else {
        if (this.halts()) return 0;
        const score = plays.fields[play + SCORE] ?? 0;
        table.make(play);
        value = score - this.search(score - target + 1, depthLeft, end);
        table.takeBack();
        if (this.halted) return 0;
      }
      // One move proves a lower bound, but an upper bound needs them all.
      sure = value >= target ? this.sure : sure && this.sure;
      if (value > best) {
        best = value;
        chosen = play;
      }
      if (depth === 0) break;
    }
    this.remember(target, depth, best, sure, chosen, this.work - workBefore);
    this.sure = sure;
    this.chosen = chosen;
    return best;
  }

  /**
   * Settles the moves that end the game or surely fall short, and gives the best of their bounds,
   * with its move in `chosen`. The others stay listed up to `rankedEnd`, each with an estimate.
   */
  private rank(target: number, from: number, end: number): number {
    const { table, outlook } = this;
    const { plays } = table;
    let best = -UNBOUNDED;
    this.rankedEnd = from;
    for (let at = from; at <= end; at++) {
      const play = at < end ? (plays.listed[at] ?? 0) : PASS;
      if (!table.endsWith(play)) continue;
      const value = (plays.fields[play + SCORE] ?? 0) + table.settlementWith(table.handAfter(play));
      if (value <= best) continue;
      best = value;
      this.chosen = play;
    }
    if (best >= target || table.isLastTurn) return best;

    this.work += outlook.survey(from, end) - end;
    plays.list(end, PASS);
    while (this.estimates.length <= end) this.estimates = doubled(this.estimates);
    const { listed } = plays;
    for (let at = from; at <= end; at++) {
      const play = listed[at] ?? 0;
      if (table.endsWith(play)) continue;
      const estimate = outlook.estimate(play);
      if (outlook.ceiling >= target) {
        listed[this.rankedEnd] = play;
        this.estimates[this.rankedEnd++] = estimate;
      } else if (outlook.ceiling > best) {
        best = outlook.ceiling;
        this.chosen = play;
      }
    }
    return best;
  }

  /** Puts the move with the key `first` before all others, and this ply's killer before its like. */
  private favour(first: number, from: number, end: number): void {
    const { listed, fields } = this.table.plays;
    const killer = this.killers[this.table.ply];
    for (let at = from; at < end; at++) {
      const key = fields[(listed[at] ?? 0) + KEY];
      if (key !== first && key !== killer) continue;
      this.estimates[at] = (this.estimates[at] ?? 0) + (key === first ? UNBOUNDED : KILLER_BONUS);
    }
  }

  /** Sorts no further than it must, since the first move is often enough. */
  private takeLikeliest(from: number, end: number): Play {
    const { estimates } = this;
    const { listed } = this.table.plays;
    let likeliest = from;
    for (let at = from + 1; at < end; at++) {
      if ((estimates[at] ?? 0) > (estimates[likeliest] ?? 0)) likeliest = at;
    }
    const play = listed[likeliest] ?? 0;
    listed[likeliest] = listed[from] ?? 0;
    estimates[likeliest] = estimates[from] ?? 0;
    return play;
  }

  private halts(): boolean {
    if (this.work < this.nextStop) return false;
    this.nextStop = this.work + WORK_BETWEEN_STOPS;
    return (this.halted = this.table.plays.isFull || this.mustStop());
  }

  private remember(
    target: number,
    depth: number,
    bound: number,
    sure: boolean,
    play: Play,
    work: number,
  ): void {
    const { table, known } = this;
    const { fields } = known;
    const entry = known.claim(table.key, table.check, work);
    const reached = bound >= target;
    const move = table.plays.fields[play + KEY] ?? 0;
    if (reached && (sure || depth > 0)) fields[entry + BEST_MOVE] = this.killers[table.ply] = move;
    if (!sure) {
      if (fields[entry + DEPTH] !== depth) {
        fields[entry + DEPTH] = depth;
        fields[entry + GUESSED_LOWER] = -UNBOUNDED;
        fields[entry + GUESSED_UPPER] = UNBOUNDED;
      }
      fields[entry + (reached ? GUESSED_LOWER : GUESSED_UPPER)] = bound;
    } else if (!reached) {
      fields[entry + UPPER] = Math.min(bound, fields[entry + UPPER] ?? 0);
    } else if (bound > (fields[entry + LOWER] ?? 0)) {
      fields[entry + LOWER] = bound;
      fields[entry + PROVING_MOVE] = move;
    }
  }
}
