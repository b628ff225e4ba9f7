import type { Player } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { personView, type Audience, type Profile } from '../people/index.js';
import { Database } from '../platform/index.js';
import { CAREERS_BEFORE } from './rated-results.sql.js';
import { RatingCorrectionEntity, RatingEntity } from './rating.entity.js';
import { initialRatingsOf } from './rules/initial-ratings.js';
import { RulesInForce } from './rules/rules-in-force.js';

export type RatedProfile = Profile & Pick<Player, 'rating' | 'games'>;

export function playerView(person: RatedProfile, audience: Audience): Player {
  return { ...personView(person, audience), rating: person.rating, games: person.games };
}

/** Ratings as they stand. */
@Injectable()
export class Ratings {
  constructor(
    private readonly database: Database,
    private readonly rules: RulesInForce,
  ) {}

  /** Of a person who has no rated game, and was given no initial rating. */
  async initial(): Promise<number> {
    return (await this.rules.today()).initial;
  }

  async addTo<Key>(profiles: ReadonlyMap<Key, Profile>): Promise<Map<Key, RatedProfile>> {
    const { manager } = this.database;
    const ids = [...profiles.values()].map(({ playerId }) => playerId);
    const rows = await manager.findBy(RatingEntity, { playerId: Any(ids) });
    const stored = new Map(rows.map((row) => [row.playerId, row]));
    const unrated = ids.filter((id) => !stored.has(id));
    const given = await initialRatingsOf(manager, unrated);
    const initial = unrated.length > 0 ? await this.initial() : NaN;
    return new Map(
      [...profiles].map(([key, profile]) => {
        const { rating = given.get(profile.playerId)?.rating ?? initial, games = 0 } =
          stored.get(profile.playerId) ?? {};
        return [key, { ...profile, rating, games }];
      }),
    );
  }

  /** By person, of those who have any. */
  async gamesBefore(people: readonly string[], day: string): Promise<Map<string, number>> {
    const order = { playedOn: day, recordingNumber: 0 };
    const careers = await CAREERS_BEFORE.run(this.database.pool, people, order);
    return new Map(careers.map(({ id, games }) => [id, games]));
  }

  /** Newest first. */
  correctionsOf(
    playerId: string,
    take: number,
  ): Promise<{ time: Date; before: number; after: number }[]> {
    const order = { time: 'DESC' } as const;
    return this.database.manager.find(RatingCorrectionEntity, { where: { playerId }, order, take });
  }
}
