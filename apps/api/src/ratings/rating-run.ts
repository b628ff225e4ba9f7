import { rateGame, type RatingChange, type RatingPolicy, type Standing } from '@istaka/rating';
import type { Result, ResultOrder } from '../games/index.js';

export type RatedResult = Pick<Result, 'gameId' | 'players' | 'places' | keyof ResultOrder>;

/** A player's rating, and the rated games that led to it. */
export interface Career extends Standing {
  /** The shares of opponents beaten in the rated games, added up. */
  readonly wins: number;
  readonly lastPlayedOn: string | null;
}

export interface RatedSeat {
  readonly playerId: string;
  readonly result: RatedResult;
  readonly change: RatingChange;
  /** With this game in it. */
  readonly career: Career;
}

/** Rates results in order, starting from the careers that stood before the first. */
export class RatingRun {
  private readonly careers = new Map<string, Career>();
  private readonly newcomer: Career;

  constructor(
    private readonly policy: RatingPolicy,
    private readonly careersBefore: ReadonlyMap<string, Career | null>,
  ) {
    this.newcomer = { rating: policy.initial, games: 0, wins: 0, lastPlayedOn: null };
  }

  /** After the last result rated. */
  careerOf(playerId: string): Career {
    return this.careers.get(playerId) ?? this.careersBefore.get(playerId) ?? this.newcomer;
  }

  rate(results: readonly RatedResult[]): RatedSeat[] {
    const rated: RatedSeat[] = [];
    for (const result of results) {
      const seats = result.players.map((playerId, seat) => {
        const { rating, games, wins } = this.careerOf(playerId);
        return { playerId, rating, games, wins, place: result.places[seat] ?? 0 };
      });
      const changes = rateGame(seats, this.policy);
      seats.forEach(({ playerId, games, wins }, seat) => {
        const change = changes[seat];
        if (!change) return;
        const career = {
          rating: change.after,
          games: games + 1,
          wins: wins + change.actual / (seats.length - 1),
          lastPlayedOn: result.playedOn,
        };
        this.careers.set(playerId, career);
        rated.push({ playerId, result, change, career });
      });
    }
    return rated;
  }
}
