import type { SettledSeat } from '@istaka/rules';

const POINTS = {
  racks: (seat: SettledSeat) => seat.rackPenalty + seat.outBonus,
  overtime: (seat: SettledSeat) => seat.overtime,
  ruling: (seat: SettledSeat) => seat.adjustment,
};

export interface Decider {
  readonly kind: keyof typeof POINTS;
  /** For each seat. */
  readonly points: readonly number[];
}

/** What in the settlement gave the game to someone other than the leader of the play. */
export function decidersOf(seats: readonly SettledSeat[], left: readonly boolean[]): Decider[] {
  const stayers = seats.filter((_, at) => !left[at]);
  const isWonBy = (scoreOf: (seat: SettledSeat) => number): boolean => {
    const best = Math.max(...stayers.map(scoreOf));
    return stayers.every((seat) => (scoreOf(seat) === best) === (seat.place === 1));
  };
  // A game that a referee awarded was not decided by points.
  if (!isWonBy(({ score }) => score) || isWonBy(({ played }) => played)) return [];
  const kinds = (Object.keys(POINTS) as Decider['kind'][]).filter((kind) =>
    stayers.some((seat) => POINTS[kind](seat) !== 0),
  );
  const needed = kinds.filter((kind) => !isWonBy((seat) => seat.score - POINTS[kind](seat)));
  return (needed.length > 0 ? needed : kinds).map((kind) => ({
    kind,
    points: seats.map(POINTS[kind]),
  }));
}
