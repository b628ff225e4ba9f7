import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

/** No row if the last beat was before `since`: that gap is an outage. */
export const BEAT = new Statement({
  prepared: true,
  sql: (now: Date, since: Date) =>
    sql`UPDATE heartbeat SET beat_at = greatest(beat_at, ${now}) WHERE beat_at >= ${since} RETURNING only_row AS beat`,
  row: z.object({ beat: z.boolean() }),
  examples: [[new Date(0), new Date(0)]],
});

/**
 * The last beat beside each outage, oldest first, or beside nulls. No turn or wait is allowed longer
 * than 60 days, so older outages concern no game.
 */
export const UPTIME = new Statement({
  prepared: true,
  sql: () => sql`
    SELECT beat_at AS "lastBeat", began_at AS "from", ended_at AS "to"
    FROM heartbeat LEFT JOIN outages ON ended_at > beat_at - interval '61 days' ORDER BY ended_at`,
  row: z.object({ lastBeat: z.date(), from: z.date().nullable(), to: z.date().nullable() }),
  examples: [[]],
});
