import { BLANK } from '@istaka/rules';
import type { LeaveTable } from '../equity/leaves.js';
import { rankMoves } from '../equity/ranking.js';
import { bestPlays } from '../plays.js';
import { drawsOf, type Draw } from '../review/draws.js';
import { equityLost, playedMove } from '../review/played-move.js';
import type { Turn } from '../review/turn.js';
import type { WordGraph } from '../word-graph.js';

/** Some values, as much of them as a mean and its error need. */
export type Tally = readonly [count: number, sum: number, squares: number];
export type BlankTally = readonly [drawn: number, expected: number, variance: number];

/** How one player played one game. */
export interface PlayFigures {
  /** For each hard position, 1 if they found the top play. */
  readonly topPlays: Tally;
  readonly equityLost: Tally;
  /** For each play of listed words, 1 if its main word is rare. */
  readonly rareWords: Tally;
  readonly seconds: Tally;
  readonly blanks: BlankTally;
}

export interface Vocabulary {
  /** Every word that the game allows. */
  readonly graph: WordGraph;
  /** The common, short ones. */
  readonly easy: WordGraph;
  /** A word that is not among these is rare. */
  readonly everyday: ReadonlySet<string>;
}

/** A position is hard when its top play has this much more equity than any move of easy words. */
const HARD_MARGIN = 15;
/** A sheet with few racks shows whole ones mostly where all seven tiles were laid, which flatters. */
const LEAST_SHARE_KNOWN = 0.9;

const toHundredths = (value: number): number => Math.round(100 * value) / 100;
const sumOf = (values: readonly number[]): number =>
  toHundredths(values.reduce((sum, value) => sum + value, 0));

function tallyOf(values: readonly number[]): Tally {
  return [values.length, sumOf(values), sumOf(values.map((value) => value ** 2))];
}

export function sumOfTallies(tallies: readonly Tally[]): Tally {
  const sumAt = (at: 0 | 1 | 2): number => tallies.reduce((sum, tally) => sum + tally[at], 0);
  return [sumAt(0), sumAt(1), sumAt(2)];
}

function blanksIn(draws: readonly Draw[]): BlankTally {
  const each = draws.map(({ drawn, pool }) => {
    const share = pool.filter((tile) => tile === BLANK).length / pool.length;
    const expected = drawn.length * share;
    const leftOver = (pool.length - drawn.length) / Math.max(1, pool.length - 1);
    const got = drawn.filter((tile) => tile === BLANK).length;
    return { got, expected, variance: expected * (1 - share) * leftOver };
  });
  return [
    sumOf(each.map(({ got }) => got)),
    sumOf(each.map(({ expected }) => expected)),
    sumOf(each.map(({ variance }) => variance)),
  ];
}

/** Of the turns with tiles in the bag. Null where too few of the player's racks are known. */
export function figuresOfPlay(
  { graph, easy, everyday }: Vocabulary,
  leaves: LeaveTable,
  turns: readonly Turn[],
  seat: number,
): PlayFigures | null {
  const own = turns.filter((turn) => turn.seat === seat && turn.bagCount > 0);
  const known = own.filter(({ gap }) => gap === null);
  if (known.length === 0 || known.length < LEAST_SHARE_KNOWN * own.length) return null;

  const found: number[] = [];
  const losses: number[] = [];
  const rare: number[] = [];
  for (const turn of known) {
    const played = playedMove(graph, leaves, turn);
    const [best] = rankMoves(graph, leaves, turn, 1);
    const [easiest = played] = rankMoves(easy, leaves, turn, 1);
    const lost = equityLost(best, played);
    losses.push(lost);
    if (played.word && !played.unlisted) rare.push(Number(!everyday.has(played.word)));
    if (equityLost(best, easiest) < HARD_MARGIN) continue;
    // Most word finders sort by score, so the top play by either order counts.
    const topScore = bestPlays(graph, turn.board, turn.rack, 1)[0]?.score;
    found.push(Number(!played.unlisted && (lost === 0 || played.score === topScore)));
  }
  return {
    topPlays: tallyOf(found),
    equityLost: tallyOf(losses),
    rareWords: tallyOf(rare),
    seconds: tallyOf(
      known.flatMap(({ elapsedMs }) => (elapsedMs === null ? [] : elapsedMs / 1000)),
    ),
    blanks: blanksIn(drawsOf(turns, seat, graph.tileSet)),
  };
}
