import { defineCondition } from '@istaka/event-store';

/** Of a session joined with its account. */
export const IS_GOOD = 'expires_at > now() AND NOT suspended';

/** Its value is a token's hash. */
export const GOOD_SESSIONS = defineCondition(
  'good sessions',
  `SELECT FROM sessions JOIN accounts USING (player_id) WHERE token_hash = given.value AND ${IS_GOOD}`,
);
