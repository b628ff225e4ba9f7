import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

const STREAMS_A_PART = 100;

/** Numbers the parts from 1, and answers how many parts and streams each kind has. */
export const SPLIT_STREAMS = new Statement({
  sql: (kinds: readonly string[]) => sql`
    WITH placed AS (
      SELECT id, kind, (row_number() OVER (PARTITION BY kind ORDER BY id) - 1) / ${STREAMS_A_PART} AS part
      FROM streams WHERE kind = ANY(${kinds})
    ), added AS (
      INSERT INTO rebuild_parts (number, kind, stream_ids)
      SELECT row_number() OVER (ORDER BY kind, part), kind, array_agg(id) FROM placed GROUP BY kind, part
      RETURNING kind, cardinality(stream_ids) AS streams
    )
    SELECT kind, count(*)::integer AS parts, sum(streams)::integer AS streams FROM added GROUP BY kind`,
  row: z.object({ kind: z.string(), parts: z.int(), streams: z.int() }),
  examples: [[[]]],
});

/** The first that nobody else is doing. If the transaction never commits, the part is free again. */
export const TAKE_PART = new Statement({
  sql: () => sql`
    DELETE FROM rebuild_parts
    WHERE number = (SELECT number FROM rebuild_parts ORDER BY number LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING number, kind, stream_ids AS "streamIds"`,
  row: z.object({ number: z.int(), kind: z.string(), streamIds: z.array(z.string()) }),
  examples: [[]],
});
