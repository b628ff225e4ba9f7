import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { EntrantNumber, TournamentState } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { ArrayOverlap, type EntityManager } from 'typeorm';
import {
  matchImportedNames,
  peopleNamed,
  peopleNamedAlike,
  profilesBy,
  type Profile,
} from '../../people/index.js';
import { Database } from '../../platform/index.js';
import { Ratings, type RatedProfile } from '../../ratings/index.js';
import { TournamentEntity } from '../tournament.entity.js';
import { clubsAt } from './entrant-clubs.js';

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

  async withNames(names: readonly string[]): Promise<Map<string, RatedProfile[]>> {
    return this.behind(await peopleNamed(this.database.manager, names));
  }

  /** The same for a file of past games, which no account gets by its name alone. */
  async withImportedNames(names: readonly string[]): Promise<Map<string, RatedProfile[]>> {
    const matches = [...(await matchImportedNames(this.database.manager, names))];
    return this.behind(
      new Map(
        matches.map(([name, { kind, candidates }]) => [name, kind === 'new' ? [] : candidates]),
      ),
    );
  }

  async withNamesLike(names: readonly string[]): Promise<Map<string, RatedProfile[]>> {
    return this.behind(await peopleNamedAlike(this.database.manager, names));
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

  async enteredWithClubs(id: string, state: TournamentState): Promise<Map<EntrantNumber, Profile>> {
    const clubs = await clubsAt(this.database.manager, id);
    const entered = await this.entered(state);
    for (const { number, playerId } of state.entrants) {
      const person = entered.get(number);
      if (person) entered.set(number, { ...person, club: clubs.get(playerId) ?? null });
    }
    return entered;
  }

  private async behind(
    named: ReadonlyMap<string, readonly string[]>,
  ): Promise<Map<string, RatedProfile[]>> {
    const people = await this.withIds([...named.values()].flat());
    return new Map(
      [...named].map(([name, ids]) => [name, ids.flatMap((id) => people.get(id) ?? [])]),
    );
  }

  private async by(
    key: 'id' | 'licence',
    values: readonly string[],
  ): Promise<Map<string, RatedProfile>> {
    const profiles = await profilesBy(this.database.manager, key, values);
    profiles.delete(BOT_PLAYER_ID);
    for (const [asked, { guest }] of profiles) if (guest) profiles.delete(asked);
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
