import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

/** One row if a log is open and nothing waits for it. An idle worker asks twice a second. */
export const UP_TO_DATE = new Statement({
  prepared: true,
  sql: () => sql`SELECT FROM log_head WHERE NOT closed
    AND NOT EXISTS (SELECT FROM log_pending) AND NOT EXISTS (SELECT FROM log_backlog)`,
  row: z.object({}),
  examples: [[]],
});

export const TAKE_OLDEST_PENDING = new Statement({
  sql: (limit: number) => sql`
    WITH taken AS (
      DELETE FROM log_pending
      WHERE id = ANY(ARRAY(SELECT id FROM log_pending ORDER BY id LIMIT ${limit}))
      RETURNING id, subject, body)
    SELECT subject, body FROM taken ORDER BY id`,
  row: z.object({ subject: z.string().nullable(), body: z.string() }),
  examples: [[0]],
});

/** Side by side, as a tile holds them. */
export const HASHES = new Statement({
  sql: (level: number, first: number, last: number) =>
    level === 0
      ? sql`SELECT coalesce(string_agg(hash, ''::bytea ORDER BY position), '') AS hashes
          FROM log_entries WHERE position BETWEEN ${first} AND ${last}`
      : sql`SELECT coalesce(string_agg(hash, ''::bytea ORDER BY index), '') AS hashes
          FROM log_subtrees WHERE level = ${level} AND index BETWEEN ${first} AND ${last}`,
  row: z.object({ hashes: z.instanceof(Buffer) }),
  examples: [
    [0, 0, 255],
    [1, 0, 255],
  ],
});
