// These events are stored, hashed and signed. They hold ids and figures, and never a name.
import { DEFAULT_RATING_POLICY, type RatingPolicy } from './elo.js';
import type { Pool } from './pools.js';

export interface DatedPolicy {
  /** The first day whose games it rates. Null is from the beginning. */
  readonly from: string | null;
  readonly policy: RatingPolicy;
}

export interface InitialRating {
  readonly playerId: string;
  /** Null takes it back. */
  readonly rating: number | null;
}

export type RatingRulesEvent =
  | { readonly type: 'PolicySet'; readonly data: DatedPolicy }
  | {
      readonly type: 'InitialRatingsGiven';
      readonly data: { readonly ratings: readonly InitialRating[]; readonly reasonHash: string };
    }
  | {
      readonly type: 'PoolChosen';
      /** For the games of a tournament or an import. Null goes by how each was played. */
      readonly data: { readonly originId: string; readonly pool: Pool | null };
    };

/** All that ratings depend on, beside results and merges. */
export interface RatingRules {
  /** By day, earliest first. */
  readonly policies: readonly DatedPolicy[];
  /** By player id, in the order in which they were last given. */
  readonly initialRatings: ReadonlyMap<string, number | null>;
  /** By the id of a tournament or an import. */
  readonly pools: ReadonlyMap<string, Pool>;
}

export const NO_RATING_RULES: RatingRules = {
  policies: [],
  initialRatings: new Map(),
  pools: new Map(),
};

/** A policy holds from its day on, so it replaces those that were to begin then or later. */
export function isReplacedBy(stored: DatedPolicy, { from }: DatedPolicy): boolean {
  return (stored.from ?? '') >= (from ?? '');
}

export function evolveRatingRules(
  before: RatingRules | null,
  { type, data }: RatingRulesEvent,
): RatingRules {
  const rules = before ?? NO_RATING_RULES;
  switch (type) {
    case 'PolicySet': {
      const earlier = rules.policies.filter((each) => !isReplacedBy(each, data));
      return { ...rules, policies: [...earlier, data] };
    }
    case 'InitialRatingsGiven': {
      const initialRatings = new Map(rules.initialRatings);
      for (const { playerId, rating } of data.ratings) {
        initialRatings.delete(playerId);
        initialRatings.set(playerId, rating);
      }
      return { ...rules, initialRatings };
    }
    case 'PoolChosen': {
      const pools = new Map(rules.pools);
      if (data.pool) pools.set(data.originId, data.pool);
      else pools.delete(data.originId);
      return { ...rules, pools };
    }
  }
}

export function policyOn({ policies }: Pick<RatingRules, 'policies'>, day: string): RatingPolicy {
  return policies.findLast(({ from }) => (from ?? '') <= day)?.policy ?? DEFAULT_RATING_POLICY;
}

export function poolOf(
  { pools }: RatingRules,
  { originId, online }: { readonly originId: string | null; readonly online: boolean },
): Pool {
  return (originId === null ? undefined : pools.get(originId)) ?? (online ? 'online' : 'board');
}
