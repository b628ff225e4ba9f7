import { BOARD_SIZE } from '@istaka/rules';
import { highestBit, lowestBit } from '../bits.js';
import { CELLS, TWINS, cellAt, isColumn, type Cell } from '../cells.js';
import { HANDS, type Hand } from '../rack.js';
import { LAID, LEFT, LINE, PASS, SCORE, type Play } from './play-store.js';
import type { Side } from './side.js';
import type { Table } from './table.js';
import { UNBOUNDED } from './transpositions.js';

const THREATS = 12;
/** Ranks a play that goes out above any that does not. */
const GOES_OUT = 10_000;
/** What giving the other player one more turn is taken to cost. */
const TURN_COST = 12;
/** What is taken off a plan to go out next turn, since it may be blocked. */
const RISK = 4;
const NONE = -1;

/**
 * Judges the mover's moves without making them, from the plays that both sides have now. Only
 * `ceiling` is certain. The rest orders the moves, and stands in for a search that is cut off.
 */
export class Outlook {
  /** The move last estimated is worth this at most. */
  ceiling = UNBOUNDED;
  /** The other side's best plays, best first. */
  private readonly threats = new Int32Array(THREATS + 1);
  private readonly threatRanks = new Int32Array(THREATS + 1);
  private threatCount = 0;
  /** By cell: bit n is set if a tile there could spoil the nth threat, or change its score. */
  private readonly spoils = new Int32Array(CELLS);
  /** By hand: its points if played out on today's board, less `TURN_COST` a turn. */
  private readonly ownPlans = new Int32Array(HANDS);
  private readonly otherPlans = new Int32Array(HANDS);
  /** By the kind of hand that they use: the best score, and the mover's best two plays. */
  private readonly bestScores = new Int32Array(HANDS);
  private readonly bestPlays = new Int32Array(2 * HANDS);

  constructor(private readonly table: Table) {}

  /** The mover's plays are listed from `from` to `end`. Gives the end of the other's, after them. */
  survey(from: number, end: number): number {
    const { table } = this;
    const otherEnd = table.gather(table.other, end);
    this.plan(table.other, end, otherEnd, this.otherPlans);
    this.plan(table.mover, from, end, this.ownPlans);
    this.threatCount = 0;
    for (let at = end; at < otherEnd; at++) this.weighThreat(table.plays.listed[at] ?? 0);
    this.spoils.fill(0);
    for (let nth = 0; nth < this.threatCount; nth++) this.markThreat(nth);
    return otherEnd;
  }

  /** For a move that does not end the game. */
  estimate(play: Play): number {
    const { mover, other, plays, firstOut } = this.table;
    const { fields } = plays;
    const score = fields[play + SCORE] ?? 0;
    const left = this.table.handAfter(play);
    const line = fields[play + LINE] ?? 0;
    let spoiled = 0;
    for (let rest = fields[play + LAID] ?? 0; rest !== 0; rest &= rest - 1) {
      spoiled |= this.spoils[cellAt(line, lowestBit(rest))] ?? 0;
    }
    const nth = lowestBit(~spoiled);
    const stands = nth < this.threatCount;
    // If a full list is all spoiled, some play much like its last is likely to be left.
    const reply =
      stands || nth === THREATS ? (this.threats[Math.min(nth, THREATS - 1)] ?? 0) : PASS;
    const otherLeft = reply === PASS ? other.hand : (fields[reply + LEFT] ?? 0);
    const gain = score - (fields[reply + SCORE] ?? 0);

    this.ceiling = UNBOUNDED;
    if (!firstOut) return gain + (other.values[otherLeft] ?? 0) - (mover.values[left] ?? 0);
    if (otherLeft === 0) {
      const value = gain - 2 * (mover.values[left] ?? 0);
      if (stands) this.ceiling = value;
      return value;
    }
    const finish = this.finishAfter(play, left);
    if (finish !== NONE) return gain + finish + 2 * (other.values[otherLeft] ?? 0) - RISK;
    return gain + (this.ownPlans[left] ?? 0) - (this.otherPlans[otherLeft] ?? 0) - TURN_COST;
  }

  /** The score of a play that uses what this one leaves, and lies clear of it. */
  private finishAfter(play: Play, left: Hand): number {
    const { fields } = this.table.plays;
    const kind = this.table.mover.kinds[left] ?? 0;
    for (let at = 2 * kind; at < 2 * kind + 2; at++) {
      const finish = this.bestPlays[at] ?? PASS;
      if (finish !== PASS && !areClose(fields, play, finish)) return fields[finish + SCORE] ?? 0;
    }
    return NONE;
  }

  private plan({ hand, kinds, values }: Side, from: number, end: number, plans: Int32Array): void {
    const { fields, listed } = this.table.plays;
    const { bestScores, bestPlays } = this;
    for (let part = hand; part !== 0; part = (part - 1) & hand) {
      const kind = kinds[part] ?? 0;
      bestScores[kind] = NONE;
      bestPlays[2 * kind] = bestPlays[2 * kind + 1] = PASS;
    }
    for (let at = from; at < end; at++) {
      const play = listed[at] ?? 0;
      const score = fields[play + SCORE] ?? 0;
      const kind = kinds[hand ^ (fields[play + LEFT] ?? 0)] ?? 0;
      if (score > (bestScores[kind] ?? 0)) {
        bestScores[kind] = score;
        bestPlays[2 * kind + 1] = bestPlays[2 * kind] ?? PASS;
        bestPlays[2 * kind] = play;
      } else if (score > (fields[(bestPlays[2 * kind + 1] ?? PASS) + SCORE] ?? 0)) {
        bestPlays[2 * kind + 1] = play;
      }
    }
    // Every part of the hand in rising order, so that its own parts come before it.
    for (let part = hand & -hand; part !== 0; part = (part - hand) & hand) {
      const first = part & -part;
      const rest = part ^ first;
      let best = (plans[rest] ?? 0) - 2 * (values[first] ?? 0) - TURN_COST;
      for (let kept = rest; ; kept = (kept - 1) & rest) {
        const score = bestScores[kinds[part ^ kept] ?? 0] ?? NONE;
        if (score !== NONE) best = Math.max(best, score + (plans[kept] ?? 0) - TURN_COST);
        if (kept === 0) break;
      }
      plans[part] = best;
    }
  }

  private weighThreat(play: Play): void {
    const { threats, threatRanks } = this;
    const { fields } = this.table.plays;
    const left = fields[play + LEFT] ?? 0;
    const rank =
      (fields[play + SCORE] ?? 0) + (left === 0 ? GOES_OUT : (this.otherPlans[left] ?? 0));
    let at = this.threatCount;
    for (; at > 0 && (threatRanks[at - 1] ?? 0) < rank; at--) {
      threats[at] = threats[at - 1] ?? 0;
      threatRanks[at] = threatRanks[at - 1] ?? 0;
    }
    threats[at] = play;
    threatRanks[at] = rank;
    if (this.threatCount < THREATS) this.threatCount++;
  }

  /** A play depends on its own squares, and on those at both ends of each word that it forms. */
  private markThreat(nth: number): void {
    const { grid, plays } = this.table;
    const play = this.threats[nth] ?? 0;
    const line = plays.fields[play + LINE] ?? 0;
    const laid = plays.fields[play + LAID] ?? 0;
    this.mark(grid.startOfRun(cellAt(line, lowestBit(laid))) - 1, nth);
    this.mark(grid.endOfRun(cellAt(line, highestBit(laid))), nth);
    for (let rest = laid; rest !== 0; rest &= rest - 1) {
      const twin = TWINS[cellAt(line, lowestBit(rest))] ?? 0;
      this.mark(twin, nth);
      this.mark(grid.startOfRun(twin) - 1, nth);
      this.mark(grid.endOfRun(twin), nth);
    }
  }

  private mark(cell: Cell, nth: number): void {
    const { spoils } = this;
    const twin = TWINS[cell] ?? 0;
    spoils[cell] = (spoils[cell] ?? 0) | (1 << nth);
    spoils[twin] = (spoils[twin] ?? 0) | (1 << nth);
  }
}

/** Roughly, whether two plays touch. */
function areClose(fields: Int32Array, one: Play, another: Play): boolean {
  const line = fields[one + LINE] ?? 0;
  const otherLine = fields[another + LINE] ?? 0;
  const reach = widened(fields[one + LAID] ?? 0);
  const otherLaid = fields[another + LAID] ?? 0;
  if (isColumn(line) === isColumn(otherLine)) {
    return Math.abs(line - otherLine) <= 1 && (reach & otherLaid) !== 0;
  }
  const crosses = (reach >> (otherLine % BOARD_SIZE)) & (widened(otherLaid) >> (line % BOARD_SIZE));
  return (crosses & 1) !== 0;
}

function widened(squares: number): number {
  return squares | (squares << 1) | (squares >> 1);
}
