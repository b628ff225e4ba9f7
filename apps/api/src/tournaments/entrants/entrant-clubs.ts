import { searchKey } from '@istaka/lexicon';
import { Any, type EntityManager } from 'typeorm';
import { upsertsInto, type Subquery } from '../../platform/index.js';
import { EntrantClubEntity } from './entrant-club.entity.js';

export const ENTRANT_CLUBS = upsertsInto(EntrantClubEntity);

/** By the player id that each entry has. */
export async function clubsAt(
  manager: EntityManager,
  tournamentId: string,
): Promise<Map<string, string | null>> {
  const rows = await manager.findBy(EntrantClubEntity, { tournamentId });
  return new Map(rows.map(({ playerId, club }) => [playerId, club]));
}

/** The same, in a form that leaves out case, spacing, punctuation and the marks on letters. */
export async function clubKeysAt(
  manager: EntityManager,
  tournamentId: string,
): Promise<Map<string, string>> {
  const keyOf = (club: string | null): string =>
    searchKey(club ?? '').replace(/[^\p{L}\p{N}]/gu, '');
  const clubs = await clubsAt(manager, tournamentId);
  return new Map([...clubs].map(([playerId, club]) => [playerId, keyOf(club)]));
}

/** Changes whenever `clubsAt` would for the parameter `tournamentId`, at a fraction of its cost. */
export const clubsDigest: Subquery = (query) =>
  query
    .select(`md5(string_agg(ROW(player_id, club)::text, '' ORDER BY player_id))`)
    .from(EntrantClubEntity, 'entry')
    .where('entry.tournamentId = :tournamentId');

export function eraseClubsOf(manager: EntityManager, ids: string[]): Promise<unknown> {
  return manager.delete(EntrantClubEntity, { playerId: Any(ids) });
}
