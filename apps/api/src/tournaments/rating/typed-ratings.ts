import type { EntrantChoice, EntryListPreview } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import type { InitialRating } from '@istaka/rating';
import { Injectable } from '@nestjs/common';
import { profilesBy } from '../../people/index.js';
import {
  Database,
  previewVersionOf,
  refuse,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { Ratings, initialRatingsOf } from '../../ratings/index.js';
import { StoredTournaments } from '../stored-tournaments.js';

export interface TypedList extends Pick<EntryListPreview, 'entrants' | 'version'> {
  /** Of the chosen, where that changes anything. */
  readonly toGive: readonly InitialRating[];
}

/** The ratings that were typed into an entry list, as its director may make them initial ones. */
@Injectable()
export class TypedRatings {
  constructor(
    private readonly database: Database,
    private readonly stored: StoredTournaments,
    private readonly ratings: Ratings,
  ) {}

  async of(
    caller: Caller,
    id: string,
    { entrants: asked }: EntrantChoice,
  ): Promise<Refusable<TypedList>> {
    const { manager } = this.database;
    const state = await this.stored.stateFor(caller, id, 'direct');
    if (isRefusal(state)) return state;
    // Files write 0 for a player without a rating.
    const entries = state.entrants.filter(({ seededByHand, rating }) => seededByHand && rating > 0);
    const people = await profilesBy(
      manager,
      'id',
      entries.map(({ playerId }) => playerId),
    );
    const typed = entries.flatMap(({ number, playerId, rating }) => {
      const person = people.get(playerId);
      return person && !person.erased ? { number, playerId: person.playerId, rating } : [];
    });
    const [numbers, choice] = [new Set(typed.map(({ number }) => number)), asked && new Set(asked)];
    const unknown = [...(choice ?? [])].filter((number) => !numbers.has(number));
    if (unknown.length > 0)
      return refuse('unknown-entrant', {
        entrants: unknown,
        detail: 'No rating was typed for them',
      });

    const ids = typed.map(({ playerId }) => playerId);
    const given = await initialRatingsOf(manager, ids);
    const games = await this.ratings.gamesBefore(ids, state.rules.startsOn);
    const entrants = typed.map((entry) => {
      const initialRating = given.get(entry.playerId)?.rating ?? null;
      const earlierGames = games.get(entry.playerId) ?? 0;
      const own = entry.playerId === caller.playerId;
      const chosen =
        choice?.has(entry.number) ?? (!own && initialRating === null && earlierGames === 0);
      return { ...entry, initialRating, earlierGames, own, chosen };
    });
    const toGive = entrants.flatMap(({ playerId, rating, initialRating, chosen }) =>
      chosen && rating !== initialRating ? { playerId, rating } : [],
    );
    return { entrants, toGive, version: previewVersionOf(entrants) };
  }
}
