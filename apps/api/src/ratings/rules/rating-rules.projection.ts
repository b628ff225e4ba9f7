import type { Projection } from '@istaka/event-store';
import type { RatingRules, RatingRulesEvent } from '@istaka/rating';
import { insertsInto, upsertsInto } from '../../platform/index.js';
import { RATING_RULES } from './rating-rules.aggregate.js';
import { InitialRatingEntity, RatingRulesEntity } from './rating-rules.entity.js';

const RULES = upsertsInto(RatingRulesEntity);
const INITIAL_RATINGS = insertsInto(InitialRatingEntity);

export const RATING_RULES_PROJECTION: Projection<RatingRules, RatingRulesEvent> = {
  name: 'rating-rules',
  version: 1,
  aggregate: RATING_RULES,
  readModels: [RULES, INITIAL_RATINGS].map((table) => ({ table, streamColumn: 'stream_id' })),
  project: (streamId, { policies, pools }, events) => [
    RULES.row({ streamId, policies, pools: Object.fromEntries(pools) }),
    ...events.flatMap((event) => {
      if (event.type !== 'InitialRatingsGiven') return [];
      const { version, time, data } = event;
      const { ratings, reasonHash } = data;
      return ratings.map((given, position) =>
        INITIAL_RATINGS.row({ version, position, streamId, reasonHash, time, ...given }),
      );
    }),
  ],
};
