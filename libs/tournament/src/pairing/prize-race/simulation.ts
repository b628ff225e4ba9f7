import type { PlayerId } from '../../division.js';
import { seededRandom } from '../../seeded-random.js';
import type { Tally } from '../../standings/cards.js';
import { awardFor, type ScoringRules } from '../../standings/scoring-rules.js';
import type { OpenPlay } from '../open-play.js';

const MOST_RUNS = 1000;
const FEWEST_RUNS = 100;
/** Players times rounds times runs. Not a time, so that the same input gives the same figures. */
const STEPS = 1_500_000;
/** The standard deviation of one player's score less the other's, in WESPA games. */
const USUAL_MARGIN = 110;
const SEED = 1;

export interface Outlook {
  readonly rules: ScoringRules;
  readonly open: OpenPlay;
  readonly roundsLeft: number;
  /** The most spread that one player gains on another in a round. Infinity if spread is no guide. */
  readonly swing: number;
}

export interface Endings {
  readonly runs: number;
  /** How often each player finished in each of the first places. */
  readonly finishes: ReadonlyMap<PlayerId, readonly number[]>;
}

interface Racer {
  wins: number;
  losses: number;
  spread: number;
  /** Settles what the record leaves level. */
  lot: number;
}

/** Plays the rest of the event many times. Each game is an even chance: no rating helps anyone. */
export function simulateEndings(
  ranked: readonly (Tally & { readonly player: PlayerId })[],
  places: number,
  { rules, open, roundsLeft, swing }: Outlook,
): Endings {
  const affordable = Math.floor(STEPS / (ranked.length * (roundsLeft + open.rounds)));
  const runs = Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, affordable));
  const random = seededRandom(SEED);
  const widest = Math.min(swing / 2, rules.spreadCap ?? Infinity);
  const spreadWeight = Number.isFinite(swing) ? 1 : 0;

  const earn = (racer: Racer | undefined, wins: number, spread: number): void => {
    if (!racer) return;
    racer.wins += wins;
    racer.losses += 1 - wins;
    racer.spread += Math.max(-widest, Math.min(widest, spread));
  };
  const play = (one: Racer | undefined, other: Racer | undefined): void => {
    // Three even draws add up to a bell, with arithmetic that is the same on every machine.
    const margin = 2 * USUAL_MARGIN * (random() + random() + random() - 1.5);
    earn(one, Number(margin > 0), margin);
    earn(other, Number(margin <= 0), -margin);
  };
  const byRecord = (a: Racer, b: Racer): number =>
    gap(b.wins, a.wins) ||
    gap(a.losses, b.losses) ||
    spreadWeight * (b.spread - a.spread) ||
    a.lot - b.lot;

  const field = ranked.map((start) => {
    return {
      start,
      finishes: Array<number>(places).fill(0),
      wins: 0,
      losses: 0,
      spread: 0,
      lot: 0,
    };
  });
  const racerOf = new Map(field.map((racer) => [racer.start.player, racer]));
  for (let run = 0; run < runs; run++) {
    for (const racer of field) {
      racer.wins = racer.start.wins;
      racer.losses = racer.start.losses;
      racer.spread = racer.start.spread;
      racer.lot = random();
    }
    for (const unplayed of open.unplayed) {
      const { wins, spread } = awardFor(unplayed, rules);
      earn(racerOf.get(unplayed.player), wins, spread);
    }
    for (const table of open.tables) {
      const seats = table.map((player) => racerOf.get(player));
      for (let seat = 0; seat < seats.length; seat += 2) play(seats[seat], seats[seat + 1]);
    }
    const order = field.toSorted(byRecord);
    for (let left = roundsLeft; left > 0; left--) {
      // With three rounds left, 1 meets 4, 2 meets 5 and 3 meets 6, so chasers meet leaders.
      const stride = Math.min(left, Math.floor(order.length / 2));
      for (let at = 0; at < stride; at++) play(order[at], order[at + stride]);
      for (let at = 2 * stride; at + 1 < order.length; at += 2) play(order[at], order[at + 1]);
      if (order.length % 2 === 1) earn(order.at(-1), rules.bye.wins, rules.bye.spread);
      order.sort(byRecord);
    }
    order.slice(0, places).forEach(({ finishes }, at) => (finishes[at] = (finishes[at] ?? 0) + 1));
  }
  return { runs, finishes: new Map(field.map(({ start, finishes }) => [start.player, finishes])) };
}

/** Thirds of a win, from tables of four, do not add up exactly. */
function gap(a: number, b: number): number {
  return Math.abs(a - b) < 1e-6 ? 0 : a - b;
}
