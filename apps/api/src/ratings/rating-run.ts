import type { Queryable } from '@istaka/event-store';
import { rateGame, type RatingChange, type RatingPolicy, type Standing } from '@istaka/rating';
import { select } from '../database/database.js';
import { aliasesAmong } from '../players/aliases.js';
import type { RatingOrder, Result } from './results.projection.js';

const BATCH_SIZE = 2000;

export const THE_BEGINNING: RatingOrder = { played_on: '0001-01-01', recording_number: 0 };

export type RatedResult = Pick<Result, 'game_id' | 'players' | 'places' | keyof RatingOrder>;

export interface RatingChangeRow extends RatingChange, RatingOrder {
  readonly player_id: string;
  readonly game_id: string;
  /** The player's rated games, this one included. */
  readonly games: number;
  /** The shares of opponents beaten in those games, added up. */
  readonly wins: number;
}

export interface Career extends Standing {
  readonly wins: number;
  readonly last_played_on: string | null;
}

/** Rates results in order from one point on, starting from the ratings that stood before it. */
export class RatingRun {
  /** Each player met so far, after the last result rated. */
  readonly standings = new Map<string, Career>();

  constructor(
    private readonly database: Queryable,
    private readonly policy: RatingPolicy,
    private readonly from: RatingOrder,
  ) {}

  /** The stored rated results from the run's starting point, a batch at a time. */
  async *storedResults(): AsyncGenerator<RatedResult[]> {
    let next = this.from;
    for (;;) {
      const results = await select<RatedResult>(
        this.database,
        `SELECT game_id, to_char(played_on, 'YYYY-MM-DD') AS played_on,
           recording_number::float8 AS recording_number, players, places
         FROM results WHERE rated AND (played_on, recording_number) >= ($1, $2)
         ORDER BY results.played_on, results.recording_number LIMIT $3`,
        [next.played_on, next.recording_number, BATCH_SIZE],
      );
      const last = results.at(-1);
      if (!last) return;
      yield results;
      if (results.length < BATCH_SIZE) return;
      next = { played_on: last.played_on, recording_number: last.recording_number + 1 };
    }
  }

  /** Looks up where players who are new to the run stood before it. */
  async meet(playerIds: readonly string[]): Promise<void> {
    const strangers = [...new Set(playerIds)].filter((id) => !this.standings.has(id));
    if (strangers.length === 0) return;
    const earlier = await select<Career & { id: string }>(
      this.database,
      `SELECT id, coalesce(after, $4) AS rating, coalesce(games, 0) AS games,
         coalesce(wins, 0) AS wins, to_char(played_on, 'YYYY-MM-DD') AS last_played_on
       FROM unnest($1::uuid[]) AS id LEFT JOIN LATERAL (
         SELECT after, games, wins, played_on FROM rating_changes
         WHERE player_id = id AND (played_on, recording_number) < ($2, $3)
         ORDER BY played_on DESC, recording_number DESC LIMIT 1
       ) last ON true`,
      [strangers, this.from.played_on, this.from.recording_number, this.policy.initial],
    );
    for (const { id, ...career } of earlier) this.standings.set(id, career);
  }

  async rate(stored: readonly RatedResult[]): Promise<RatingChangeRow[]> {
    const aliases = await aliasesAmong(
      this.database,
      stored.flatMap((result) => result.players),
    );
    // A game that was paired before a merge and played after it has one person in two seats.
    const results = stored
      .map((result) => ({ ...result, players: result.players.map((id) => aliases.get(id) ?? id) }))
      .filter(({ players }) => new Set(players).size === players.length);
    await this.meet(results.flatMap((result) => result.players));
    return results.flatMap(({ players, places, game_id, played_on, recording_number }) => {
      const seats = players.map((id, seat) => ({
        id,
        ...this.standingOf(id),
        place: places[seat] ?? 0,
      }));
      const changes = rateGame(seats, this.policy);
      return seats.flatMap(({ id, ...career }, seat) => {
        const change = changes[seat];
        if (!change) return [];
        const games = career.games + 1;
        const wins = career.wins + change.actual / (seats.length - 1);
        this.standings.set(id, { rating: change.after, games, wins, last_played_on: played_on });
        return [{ ...change, player_id: id, game_id, played_on, recording_number, games, wins }];
      });
    });
  }

  private standingOf(id: string): Career {
    return (
      this.standings.get(id) ?? {
        rating: this.policy.initial,
        games: 0,
        wins: 0,
        last_played_on: null,
      }
    );
  }
}
