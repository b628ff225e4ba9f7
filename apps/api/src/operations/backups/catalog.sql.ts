import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

/** Referenced ones first. */
export const TABLES_IN_SCHEMA = new Statement({
  sql: () => sql`
    SELECT relname::text AS name FROM pg_class
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> 'migrations'
    ORDER BY oid`,
  row: z.object({ name: z.string() }),
  examples: [[]],
});

export const USED_SEQUENCES = new Statement({
  sql: () => sql`
    SELECT sequencename::text AS sequence, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL AND sequencename <> 'migrations_id_seq'`,
  row: z.object({ sequence: z.string(), value: z.string() }),
  examples: [[]],
});
