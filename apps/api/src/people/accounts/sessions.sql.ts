import { ROLES } from '@istaka/contracts';
import { Statement } from '@istaka/event-store';
import sql, { raw } from 'sql-template-tag';
import { z } from 'zod';
import { IS_GOOD } from './good-sessions.js';

export const ACCOUNTS_OF_SESSIONS = new Statement({
  prepared: true,
  sql: (hashes: readonly string[]) => sql`
    SELECT token_hash AS hash, player_id AS "playerId", username, display_name AS "displayName",
      roles, suspended, guest
    FROM sessions JOIN accounts USING (player_id) JOIN players ON id = player_id
    WHERE token_hash = ANY(${hashes}) AND ${raw(IS_GOOD)}`,
  row: z.object({
    hash: z.string(),
    playerId: z.string(),
    username: z.string(),
    displayName: z.string(),
    roles: z.array(z.enum(ROLES)),
    suspended: z.boolean(),
    guest: z.boolean(),
  }),
  examples: [[['']]],
});
