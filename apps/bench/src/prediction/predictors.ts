import {
  NO_RATING_RULES,
  RatingRun,
  rateGame,
  type PlacedGame,
  type RatingPolicy,
} from '@istaka/rating';
import { NEWCOMER, NO_EVIDENCE, afterPeriod, chanceOf, withGame } from './glicko2.js';
import type { Evidence, Strength } from './glicko2.js';

/** What a prediction may know: the games before that game's month, or all before that game. */
export const HORIZONS = ['month', 'game'] as const;
export type Horizon = (typeof HORIZONS)[number];

export interface Predictor {
  /** The points that `one` is expected to take from `other`, from 0 to 1. */
  predict(one: string, other: string, horizon: Horizon): number;
  learn(game: PlacedGame): void;
  endMonth(): void;
}

export interface Pairing {
  readonly one: string;
  readonly other: string;
  /** Of `one`. */
  readonly points: number;
}

/** Every two players of a table, once. */
export function pairingsOf({ players, places }: PlacedGame): Pairing[] {
  const seats = players.map((id, seat) => ({ id, place: places[seat] ?? 0 }));
  return seats.flatMap((one, at) =>
    seats.slice(at + 1).map((other) => ({
      one: one.id,
      other: other.id,
      points: (1 + Math.sign(other.place - one.place)) / 2,
    })),
  );
}

export const COIN_TOSS: Predictor = {
  predict: () => 0.5,
  learn: () => undefined,
  endMonth: () => undefined,
};

/** The code that rates the product's games. */
export function eloUnder(policy: RatingPolicy): Predictor {
  const run = new RatingRun({ ...NO_RATING_RULES, policies: [{ from: null, policy }] }, new Map());
  let atStartOfMonth = new Map(run.careers);
  return {
    predict(one, other, horizon) {
      const careers = horizon === 'game' ? run.careers : atStartOfMonth;
      const seats = [one, other].map((id) => ({
        rating: careers.get(id)?.rating ?? policy.initial,
        games: 0,
        place: 1,
      }));
      return rateGame(seats, policy)[0]?.expected ?? NaN;
    },
    learn: (game) => void run.rate(game),
    endMonth() {
      atStartOfMonth = new Map(run.careers);
    },
  };
}

/** A month is a rating period. Within one, a player stands as if it ended there. */
export function glicko2(): Predictor {
  const strengths = new Map<string, Strength>();
  const thisMonth = new Map<string, Evidence>();
  const atStart = (id: string): Strength => strengths.get(id) ?? NEWCOMER;
  const evidenceOf = (id: string): Evidence => thisMonth.get(id) ?? NO_EVIDENCE;
  const now = (id: string): Strength =>
    thisMonth.has(id) ? afterPeriod(atStart(id), evidenceOf(id)) : atStart(id);
  const note = (id: string, opponent: string, points: number): void => {
    thisMonth.set(id, withGame(evidenceOf(id), [atStart(id), atStart(opponent)], points));
  };
  return {
    predict(one, other, horizon) {
      const strengthOf = horizon === 'game' ? now : atStart;
      return chanceOf(strengthOf(one), strengthOf(other));
    },
    learn(game) {
      for (const { one, other, points } of pairingsOf(game)) {
        note(one, other, points);
        note(other, one, 1 - points);
      }
    },
    endMonth() {
      for (const id of new Set([...strengths.keys(), ...thisMonth.keys()]))
        strengths.set(id, afterPeriod(atStart(id), evidenceOf(id)));
      thisMonth.clear();
    },
  };
}
