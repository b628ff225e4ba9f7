import type { ListEntry } from '@istaka/contracts';
import type { ListPublished } from '@istaka/rating';
import type { EntityManager } from 'typeorm';
import { nameFor, profilesBy, type Audience } from '../people/index.js';
import type { ListEntryEntity } from './rating-list.entity.js';

/** The part of an entry that never changes. */
export type EntryFigures = Omit<ListEntryEntity, 'listId' | 'line'>;

export function figuresOf({ entries, earlier }: ListPublished['data']): EntryFigures[] {
  const before = new Map(earlier?.ratings.map((each) => [each.playerId, each]));
  return entries.map((entry) => {
    const { rating = null, correction = null } = before.get(entry.playerId) ?? {};
    return { ...entry, earlierRating: rating, correction };
  });
}

/** Each with the name of the person whom it is today, so that masks and erasures hold. */
export async function entryViews(
  manager: EntityManager,
  entries: readonly EntryFigures[],
  audience: Audience,
): Promise<ListEntry[]> {
  const ids = entries.map(({ playerId }) => playerId);
  const people = await profilesBy(manager, 'id', ids);
  return entries.map(({ rank, playerId, rating, games, earlierRating, correction }) => {
    const person = people.get(playerId);
    if (!person) throw new Error(`The listed player ${playerId} is not in the register`);
    const { number, club } = person;
    const displayName = nameFor(person, audience);
    return { rank, playerId, number, displayName, club, rating, games, earlierRating, correction };
  });
}
