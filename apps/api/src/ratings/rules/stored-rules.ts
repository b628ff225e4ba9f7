import type { PoolChoice } from '@istaka/contracts';
import {
  DEFAULT_RATING_POLICY,
  NO_RATING_RULES,
  evolveRatingRules,
  type DatedPolicy,
  type RatingPolicy,
  type RatingRules,
} from '@istaka/rating';
import type { EntityManager } from 'typeorm';
import { InstallationValue } from '../../platform/index.js';
import { RATING_RULES_ID } from './rating-rules.aggregate.js';
import { InitialRatingEntity, RatingRulesEntity } from './rating-rules.entity.js';

/** What the settings were at the first start, or in 0.1.0 at the last. It seeds the stream. */
export const FIRST_POLICY = new InstallationValue<RatingPolicy>('rating-policy');

export const IN_GIVEN_ORDER = { version: 'ASC', position: 'ASC' } as const;

const where = { streamId: RATING_RULES_ID };

export async function readPolicies(manager: EntityManager): Promise<readonly DatedPolicy[]> {
  const stored = await manager.findOne(RatingRulesEntity, {
    select: { streamId: true, policies: true },
    where,
  });
  if (stored) return stored.policies;
  return [{ from: null, policy: (await FIRST_POLICY.read(manager)) ?? DEFAULT_RATING_POLICY }];
}

export async function readPoolChoice(
  manager: EntityManager,
  originId: string,
): Promise<PoolChoice> {
  return { pool: (await readPoolChoices(manager))[originId] ?? null };
}

/** By the id of a tournament or an import. */
export async function readPoolChoices(manager: EntityManager): Promise<RatingRulesEntity['pools']> {
  return (await manager.findOneBy(RatingRulesEntity, where))?.pools ?? {};
}

export async function readRatingRules(manager: EntityManager): Promise<RatingRules> {
  const stored = await manager.findOneBy(RatingRulesEntity, where);
  if (!stored) return { ...NO_RATING_RULES, policies: await readPolicies(manager) };
  const ratings = await manager.find(InitialRatingEntity, {
    select: { version: true, position: true, playerId: true, rating: true },
    order: IN_GIVEN_ORDER,
  });
  const pools = new Map(Object.entries(stored.pools));
  return evolveRatingRules(
    { ...NO_RATING_RULES, policies: stored.policies, pools },
    { type: 'InitialRatingsGiven', data: { ratings, reasonHash: '' } },
  );
}
