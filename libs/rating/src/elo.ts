export interface RatingPolicy {
  readonly initial: number;
  readonly provisionalK: number;
  readonly establishedK: number;
  /** How many of a player's rated games use the provisional K. */
  readonly provisionalGames: number;
}

export const DEFAULT_RATING_POLICY: RatingPolicy = {
  initial: 1500,
  provisionalK: 40,
  establishedK: 20,
  provisionalGames: 30,
};

export interface Standing {
  /** Unrounded. */
  readonly rating: number;
  /** Rated games so far. */
  readonly games: number;
}

/** A player's standing before the game, and their place in it. Level players share a place. */
export interface RatedSeat extends Standing {
  readonly place: number;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly k: number;
  /** ΣE: the points expected against all the opponents together. */
  readonly expected: number;
  /** ΣS: 1 for each opponent placed lower, ½ for each one level. */
  readonly actual: number;
}

/** Elo for two or more: every pair is a game, and a player moves by their average. In seat order. */
export function rateGame(seats: readonly RatedSeat[], policy: RatingPolicy): RatingChange[] {
  if (seats.length < 2) throw new RangeError('A rated game needs at least two players.');
  return seats.map((seat, at) => {
    const opponents = seats.filter((_, other) => other !== at);
    const expected = opponents.reduce((sum, other) => sum + expectedPoints(seat, other), 0);
    const actual = opponents.reduce((sum, other) => sum + actualPoints(seat, other), 0);
    const k = seat.games < policy.provisionalGames ? policy.provisionalK : policy.establishedK;
    const after = seat.rating + (k * (actual - expected)) / opponents.length;
    return { before: seat.rating, after, k, expected, actual };
  });
}

function expectedPoints(player: Standing, opponent: Standing): number {
  return 1 / (1 + 10 ** ((opponent.rating - player.rating) / 400));
}

function actualPoints(player: RatedSeat, opponent: RatedSeat): number {
  if (player.place === opponent.place) return 0.5;
  return player.place < opponent.place ? 1 : 0;
}
