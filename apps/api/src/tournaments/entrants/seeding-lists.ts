import type { ConfigureTournament } from '@istaka/contracts';
import { entriesOfPeople, type RankedRating } from '@istaka/rating';
import type { TournamentRules } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { aliasesAmong } from '../../people/index.js';
import { Database, refuse, type Refusal } from '../../platform/index.js';
import { findListLabel, listEntriesOf } from '../../rating-lists/index.js';
import type { RatedProfile } from '../../ratings/index.js';

/** Seeding from an official rating list. */
@Injectable()
export class SeedingLists {
  constructor(private readonly database: Database) {}

  async refusalOf({ seedingList }: ConfigureTournament): Promise<Refusal | null> {
    if (!seedingList || (await findListLabel(this.database.manager, seedingList))) return null;
    return refuse('unknown-list', { detail: seedingList });
  }

  /** By the person whom each entry is today. Empty for a tournament without a list. */
  async listed({ seedingList }: TournamentRules): Promise<Map<string, RankedRating>> {
    if (!seedingList) return new Map();
    const { manager } = this.database;
    const entries = await listEntriesOf(manager, seedingList);
    const ids = entries.map(({ playerId }) => playerId);
    return entriesOfPeople(entries, await aliasesAmong(manager, ids));
  }

  /** Someone who is not on the list keeps their own rating. */
  async seeding(rules: TournamentRules): Promise<(person: RatedProfile) => number> {
    const listed = await this.listed(rules);
    return ({ playerId, rating }) => listed.get(playerId)?.rating ?? rating;
  }
}
