import { BOT_PLAYER_ID, type Player } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import type { EntrantNumber, TournamentState } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Settings } from '../../app/settings.js';

export interface Person extends Player {
  readonly licence: string | null;
}

/** The players behind entrants. Each is given as who they are today, after any merge. */
@Injectable()
export class People {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  withIds(ids: readonly string[]): Promise<Map<string, Person>> {
    return this.by('id', ids);
  }

  withLicences(licences: readonly string[]): Promise<Map<string, Person>> {
    return this.by('licence', licences);
  }

  /** Everyone whom each name fits exactly, by a name that they had before a merge too. */
  async withNames(names: readonly string[]): Promise<Map<string, Person[]>> {
    const found = new Map<string, Person[]>();
    for (const { key, ...person } of await this.select(
      'display_name',
      'search_key',
      names.map(searchKey),
    )) {
      const others = (found.get(key) ?? []).filter(({ playerId }) => playerId !== person.playerId);
      found.set(key, [...others, person]);
    }
    return found;
  }

  async entered({ entrants }: TournamentState): Promise<Map<EntrantNumber, Person>> {
    const people = await this.withIds(entrants.map(({ playerId }) => playerId));
    return new Map(
      entrants.flatMap(({ number, playerId }) => {
        const person = people.get(playerId);
        return person ? [[number, person]] : [];
      }),
    );
  }

  private async by(column: string, values: readonly string[]): Promise<Map<string, Person>> {
    const rows = await this.select(column, column, values);
    return new Map(rows.map(({ key, ...person }) => [key, person]));
  }

  private select(
    key: string,
    column: string,
    values: readonly string[],
  ): Promise<(Person & { key: string })[]> {
    return this.database.rows(
      `SELECT asked.${key} AS key, person.id AS "playerId", person.display_name AS "displayName",
         person.club, person.licence, coalesce(rating, $2) AS rating, coalesce(games, 0) AS games,
         EXISTS (SELECT FROM accounts WHERE accounts.player_id = person.id) AS "hasAccount"
       FROM players asked
       JOIN players person ON person.id = coalesce(asked.merged_into, asked.id)
       LEFT JOIN ratings ON ratings.player_id = person.id
       WHERE asked.${column} = ANY($1) AND person.id <> $3 ORDER BY person.id`,
      [values, this.settings.ratingPolicy.initial, BOT_PLAYER_ID],
    );
  }
}

export function entrantNumberOf(
  entered: ReadonlyMap<EntrantNumber, Person>,
  playerId: string | undefined,
): EntrantNumber | null {
  return [...entered].find(([, person]) => person.playerId === playerId)?.[0] ?? null;
}
