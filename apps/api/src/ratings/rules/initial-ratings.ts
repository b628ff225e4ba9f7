import { Any, type EntityManager } from 'typeorm';
import { eraseNotes } from '../../games/index.js';
import { aliasesInto } from '../../people/index.js';
import { InitialRatingEntity } from './rating-rules.entity.js';
import { IN_GIVEN_ORDER } from './stored-rules.js';

export type GivenRating = Pick<InitialRatingEntity, 'time' | 'reasonHash'> & {
  readonly rating: number;
};

/** By person, of those who have one: the last that was given under any of their ids. */
export async function initialRatingsOf(
  manager: EntityManager,
  people: readonly string[],
): Promise<Map<string, GivenRating>> {
  const standing = new Map<string, GivenRating>();
  if (people.length === 0) return standing;
  const aliases = await aliasesInto(manager, people);
  const rows = await manager.find(InitialRatingEntity, {
    where: { playerId: Any([...people, ...aliases.keys()]) },
    order: IN_GIVEN_ORDER,
  });
  for (const { playerId, rating, time, reasonHash } of rows) {
    const person = aliases.get(playerId) ?? playerId;
    if (rating === null) standing.delete(person);
    else standing.set(person, { rating, time, reasonHash });
  }
  return standing;
}

/** A reason that a whole entry list shares goes too, since it may name them. */
export async function eraseReasonsAbout(
  manager: EntityManager,
  ids: readonly string[],
): Promise<void> {
  const given = await manager.findBy(InitialRatingEntity, { playerId: Any(ids) });
  await eraseNotes(
    manager,
    given.map(({ reasonHash }) => reasonHash),
  );
}
