import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { EntrantNumber, TournamentState } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { ArrayOverlap, type EntityManager } from 'typeorm';
import { peopleNamed, profilesBy, type Profile } from '../../people/index.js';
import { Database } from '../../platform/index.js';
import { Ratings, type RatedProfile } from '../../ratings/index.js';
import { TournamentEntity } from '../tournament.entity.js';

/** The players behind entrants. Each is given as who they are today, after any merge. */
@Injectable()
export class EntrantPlayers {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
  ) {}

  withIds(ids: readonly string[]): Promise<Map<string, RatedProfile>> {
    return this.by('id', ids);
  }

  withLicences(licences: readonly string[]): Promise<Map<string, RatedProfile>> {
    return this.by('licence', licences);
  }

  /** Everyone whom each name fits exactly, by a name that they had before a merge too. */
  async withNames(names: readonly string[]): Promise<Map<string, RatedProfile[]>> {
    const named = await peopleNamed(this.database.manager, names);
    const people = await this.withIds([...named.values()].flat());
    return new Map(
      [...named].map(([name, ids]) => [name, ids.flatMap((id) => people.get(id) ?? [])]),
    );
  }

  async entered({ entrants }: TournamentState): Promise<Map<EntrantNumber, RatedProfile>> {
    const people = await this.withIds(entrants.map(({ playerId }) => playerId));
    return new Map(
      entrants.flatMap(({ number, playerId }) => {
        const person = people.get(playerId);
        return person ? [[number, person]] : [];
      }),
    );
  }

  private async by(
    key: 'id' | 'licence',
    values: readonly string[],
  ): Promise<Map<string, RatedProfile>> {
    const profiles = await profilesBy(this.database.manager, key, values);
    profiles.delete(BOT_PLAYER_ID);
    return this.ratings.addTo(profiles);
  }
}

export function entrantNumberOf(
  entered: ReadonlyMap<EntrantNumber, Profile>,
  playerId: string | undefined,
): EntrantNumber | null {
  return [...entered].find(([, person]) => person.playerId === playerId)?.[0] ?? null;
}

export async function tournamentsEnteredBy(
  manager: EntityManager,
  ids: string[],
): Promise<string[]> {
  const tournaments = await manager.find(TournamentEntity, {
    select: { id: true },
    where: { players: ArrayOverlap(ids) },
  });
  return tournaments.map(({ id }) => id);
}
