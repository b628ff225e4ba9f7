import type { Player } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { personView, type Audience, type Profile } from '../people/index.js';
import { Database } from '../platform/index.js';
import { RatingCorrectionEntity, RatingEntity } from './rating.entity.js';
import { RatingSettings } from './settings.js';

export type RatedProfile = Profile & Pick<Player, 'rating' | 'games'>;

export function playerView(person: RatedProfile, audience: Audience): Player {
  return { ...personView(person, audience), rating: person.rating, games: person.games };
}

/** Ratings as they stand. */
@Injectable()
export class Ratings {
  constructor(
    private readonly database: Database,
    private readonly settings: RatingSettings,
  ) {}

  /** Of a person without a rated game. */
  get initial(): number {
    return this.settings.ratingPolicy.initial;
  }

  async addTo<Key>(profiles: ReadonlyMap<Key, Profile>): Promise<Map<Key, RatedProfile>> {
    const rows = await this.database.manager.findBy(RatingEntity, {
      playerId: Any([...profiles.values()].map(({ playerId }) => playerId)),
    });
    const stored = new Map(rows.map((row) => [row.playerId, row]));
    return new Map(
      [...profiles].map(([key, profile]) => {
        const { rating = this.initial, games = 0 } = stored.get(profile.playerId) ?? {};
        return [key, { ...profile, rating, games }];
      }),
    );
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
