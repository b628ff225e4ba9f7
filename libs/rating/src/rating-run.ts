import { rateGame, type RatingChange, type Standing } from './elo.js';
import { initialRatingsOfPeople, type Aliases } from './people.js';
import { policyOn, type RatingRules } from './rating-rules.js';

export interface PlacedGame {
  readonly playedOn: string;
  readonly players: readonly string[];
  readonly places: readonly number[];
}

/** A player's rating, and the rated games that led to it. */
export interface Career extends Standing {
  /** The shares of opponents beaten in the rated games, added up. */
  readonly wins: number;
  readonly lastPlayedOn: string;
}

export interface CareerStep {
  readonly playerId: string;
  readonly change: RatingChange;
  /** With this game in it. */
  readonly career: Career;
}

/** Rates the games of one pool, or of all, in order. The server and the audit both use it. */
export class RatingRun {
  /** Of those who have played in this run, after their last game. */
  readonly careers = new Map<string, Career>();
  private readonly initialRatings: ReadonlyMap<string, number>;

  constructor(
    private readonly rules: RatingRules,
    aliases: Aliases,
    /** As they stood before the first game, for a run that does not start at the beginning. */
    private readonly careersBefore: ReadonlyMap<string, Career | null> = new Map(),
  ) {
    this.initialRatings = initialRatingsOfPeople(rules, aliases);
  }

  /** Null for a person who has no rated game yet. */
  careerOf(playerId: string): Career | null {
    return this.careers.get(playerId) ?? this.careersBefore.get(playerId) ?? null;
  }

  /** The rating with which a person would start on that day. */
  initialRatingOf(playerId: string, day: string): number {
    return this.initialRatings.get(playerId) ?? policyOn(this.rules, day).initial;
  }

  /** As it stands on that day, with or without a rated game. */
  ratingOf(playerId: string, day: string): number {
    return this.careerOf(playerId)?.rating ?? this.initialRatingOf(playerId, day);
  }

  /** In seat order. The game's players are people: see `betweenPeople`. */
  rate({ playedOn, players, places }: PlacedGame): CareerStep[] {
    const seats = players.map((playerId, seat) => {
      const career = this.careerOf(playerId);
      return {
        playerId,
        rating: career?.rating ?? this.initialRatingOf(playerId, playedOn),
        games: career?.games ?? 0,
        wins: career?.wins ?? 0,
        place: places[seat] ?? 0,
      };
    });
    const changes = rateGame(seats, policyOn(this.rules, playedOn));
    const steps: CareerStep[] = [];
    seats.forEach(({ playerId, games, wins }, seat) => {
      const change = changes[seat];
      if (!change) return;
      const career = {
        rating: change.after,
        games: games + 1,
        wins: wins + change.actual / (seats.length - 1),
        lastPlayedOn: playedOn,
      };
      this.careers.set(playerId, career);
      steps.push({ playerId, change, career });
    });
    return steps;
  }
}
