import { defineAggregate } from '@istaka/event-store';
import { evolveRatingRules, type RatingRules, type RatingRulesEvent } from '@istaka/rating';
import { loggedEvents } from '../../public-log/index.js';

/** Policies, initial ratings and pools share one stream, so they have one order. */
export const RATING_RULES_ID = '00000000-0000-4000-8000-000000000e10';

export const RATING_RULES = defineAggregate<RatingRules, RatingRulesEvent>({
  kind: 'rating-rules',
  evolve: evolveRatingRules,
  upcasters: {},
});

export const LOGGED_RATING_RULES = loggedEvents('rating-rules', RATING_RULES);
