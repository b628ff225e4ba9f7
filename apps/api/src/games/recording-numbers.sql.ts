import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

/** Rising, and never given out twice. The last move of a game takes one, and an import many. */
export const NEXT_RECORDING_NUMBERS = new Statement({
  prepared: true,
  sql: (count: number) =>
    sql`SELECT coalesce(json_agg(nextval('recording_numbers')), '[]') AS numbers
      FROM generate_series(1, ${count})`,
  row: z.object({ numbers: z.array(z.number()) }),
  examples: [[2]],
});
