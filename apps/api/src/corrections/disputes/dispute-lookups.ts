// What other modules may ask about the disputes that are stored.
import type { DisputeState } from '@istaka/rules';
import { Any, type EntityManager } from 'typeorm';
import type { WordRuling } from '../../lexicons/index.js';
import type { Subquery } from '../../platform/index.js';
import type { OpenDispute } from '../../tournaments/index.js';
import { concerns, type Concerned } from './concerned.js';
import { isPrivate } from './dispute-views.js';
import { DisputeEntity, KnownDispute } from './dispute.entity.js';

export async function openDisputesOn(
  manager: EntityManager,
  gameIds: readonly string[],
): Promise<OpenDispute[]> {
  const disputes = await manager.find(KnownDispute, {
    where: { awaitsRuling: true, gameId: Any(gameIds) },
    order: { openedAt: 'ASC' },
  });
  return disputes.map(({ id, gameId, players, dispute }) => ({
    ...{ id, gameId, players },
    isPrivate: isPrivate(dispute),
  }));
}

export const openDisputesDigest: Subquery = (query) =>
  query
    .select(`md5(string_agg(known::text, '' ORDER BY known.id))`)
    .from(KnownDispute, 'known')
    .where('known.awaitsRuling AND known.gameId = ANY(:gameIds)');

export async function wordRulingsOn(manager: EntityManager): Promise<WordRuling[]> {
  const disputes = await manager.find(DisputeEntity, {
    where: { revealed: true, amendsLexicon: true },
    order: { id: 'ASC' },
  });
  return disputes
    .flatMap(({ id, lexicon, dispute }) =>
      dispute.rulings.slice(-1).map((ruling) => ({ ...ruling, disputeId: id, lexicon })),
    )
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

const LAST_NEWS = `greatest(stored.openedAt,
  CAST(stored.dispute -> 'notes' -> -1 ->> 'time' AS timestamptz),
  CAST(stored.dispute -> 'rulings' -> -1 ->> 'time' AS timestamptz))`;

/** Those with the latest news first. */
export function disputesConcerning(
  manager: EntityManager,
  concerned: Concerned,
  limit: number,
): Promise<{ gameId: string; players: readonly string[]; dispute: DisputeState }[]> {
  return manager
    .createQueryBuilder(KnownDispute, 'stored')
    .where(...concerns(concerned))
    .orderBy(LAST_NEWS, 'DESC')
    .limit(limit)
    .getMany();
}
