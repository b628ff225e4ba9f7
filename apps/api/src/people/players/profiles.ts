import { BOT_PLAYER_ID } from '@istaka/contracts';
import { And, Any, IsNull, Like, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { rowsOf } from '../../platform/index.js';
import { searchPatterns } from './names.js';
import { SharedPlayer } from './shared-player.view.js';

/** A person as they are today, after any merge. */
export interface Profile {
  readonly playerId: string;
  readonly displayName: string;
  readonly club: string | null;
  readonly licence: string | null;
  readonly hasAccount: boolean;
}

function profileOf({ id, displayName, club, licence, hasAccount }: SharedPlayer): Profile {
  return { playerId: id, displayName, club, licence, hasAccount };
}

/** By the id or the licence that was asked for. Unknown ones are left out. */
export async function profilesBy(
  manager: EntityManager,
  key: 'id' | 'licence',
  values: readonly string[],
): Promise<Map<string, Profile>> {
  if (values.length === 0) return new Map();
  const asked = await manager.findBy(SharedPlayer, { [key]: Any(values) });
  const remained = await profilesBy(
    manager,
    'id',
    asked.flatMap(({ mergedInto }) => mergedInto ?? []),
  );
  return new Map(
    asked.map((player) => [player[key] ?? '', remained.get(player.personId) ?? profileOf(player)]),
  );
}

/** Changes whenever the profile of one of these players does, at a fraction of the cost of reading it. */
export async function profilesDigest(
  manager: EntityManager,
  ids: readonly string[],
): Promise<string | null> {
  const profile = 'person.id, person.displayName, person.club, person.licence, person.hasAccount';
  const people = manager
    .createQueryBuilder(SharedPlayer, 'player')
    .innerJoin(SharedPlayer, 'person', 'person.id = player.personId')
    .select(`md5(string_agg(ROW(${profile})::text, '' ORDER BY player.id))`, 'digest')
    .where({ id: Any(ids) });
  const [row] = await rowsOf(people, z.object({ digest: z.string().nullable() }));
  return row?.digest ?? null;
}

/** In Turkish alphabetical order, from after a sort key and id. */
export async function searchProfiles(
  manager: EntityManager,
  search: string | undefined,
  after: readonly [sortKey: string, id: string] | null,
  limit: number,
): Promise<Profile[]> {
  const patterns = searchPatterns(search).map((pattern) => Like(pattern));
  const players = manager
    .createQueryBuilder(SharedPlayer, 'player')
    .where({ mergedInto: IsNull(), ...(patterns.length > 0 && { searchKey: And(...patterns) }) })
    .orderBy({ 'player.sortKey': 'ASC', 'player.id': 'ASC' })
    .limit(limit);
  if (after) players.andWhere('(player.sortKey, player.id) > (:...after)', { after });
  return (await players.getMany()).map(profileOf);
}

/** Their own row, whether merged or not. The bot is nobody's to claim, merge or erase. */
export async function findPlayer(manager: EntityManager, id: string): Promise<SharedPlayer | null> {
  return id === BOT_PLAYER_ID ? null : manager.findOneBy(SharedPlayer, { id });
}
