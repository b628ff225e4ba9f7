import { BOT_PLAYER_ID } from '@istaka/contracts';
import { Any, type EntityManager } from 'typeorm';
import type { Subquery } from '../../platform/index.js';
import { SharedPlayer } from './shared-player.view.js';

/** A person as they are today, after any merge. */
export interface Profile {
  readonly playerId: string;
  readonly number: number;
  /** What the public sees. */
  readonly displayName: string;
  readonly wholeName: string;
  readonly masked: boolean;
  readonly erased: boolean;
  readonly removed: boolean;
  readonly club: string | null;
  readonly city: string | null;
  readonly licence: string | null;
  readonly hasAccount: boolean;
  readonly guest: boolean;
}

export function profileOf(player: SharedPlayer): Profile {
  const { id: playerId, number, displayName, wholeName, masked, erased, removed } = player;
  const { club, city, licence, hasAccount, guest } = player;
  return {
    playerId,
    number,
    displayName,
    wholeName,
    masked,
    erased,
    removed,
    club,
    city,
    licence,
    hasAccount,
    guest,
  };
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

/** Changes whenever the profile of a player in the parameter `playerIds` does, and costs far less. */
export const profilesDigest: Subquery = (query) => {
  const profile = 'person.id, person.wholeName, person.masked, person.licence, person.hasAccount';
  return query
    .select(`md5(string_agg(ROW(${profile})::text, '' ORDER BY player.id))`)
    .from(SharedPlayer, 'player')
    .innerJoin(SharedPlayer, 'person', 'person.id = player.personId')
    .where('player.id = ANY(:playerIds)');
};

/** Their own row, whether merged or not. The bot and guests are nobody's to claim, merge or erase. */
export async function findPlayer(manager: EntityManager, id: string): Promise<SharedPlayer | null> {
  return id === BOT_PLAYER_ID ? null : manager.findOneBy(SharedPlayer, { id, guest: false });
}

/** The row of the player who remained after any merge. */
export async function findPerson(manager: EntityManager, id: string): Promise<SharedPlayer | null> {
  const player = await findPlayer(manager, id);
  return player?.mergedInto ? findPlayer(manager, player.mergedInto) : player;
}
