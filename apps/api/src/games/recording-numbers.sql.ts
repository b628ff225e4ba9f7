import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

/** Rising, and never given out twice. The last move of a game takes one, and an import many. */
export const NEXT_RECORDING_NUMBERS = new Statement({
  sql: (count: number) =>
    sql`SELECT nextval('recording_numbers')::float8 AS number FROM generate_series(1, ${count})`,
  row: z.object({ number: z.number() }),
  examples: [[2]],
});
