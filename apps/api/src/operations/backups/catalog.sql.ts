import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

/** Those of the tables that exist, each with the other tables that it refers to. */
export const TABLES_WITH_REFERENCES = new Statement({
  sql: (tables: readonly string[]) => sql`
    SELECT name, ARRAY(
      SELECT confrelid::regclass::text FROM pg_constraint
      WHERE contype = 'f' AND conrelid = to_regclass(name) AND confrelid <> conrelid) AS "references"
    FROM unnest(${tables}::text[]) WITH ORDINALITY given (name, position)
    WHERE to_regclass(name) IS NOT NULL ORDER BY position`,
  row: z.object({ name: z.string(), references: z.array(z.string()) }),
  examples: [[['accounts']]],
});

/** The named sequences, and those of the tables' identity columns. An unused one has no value. */
export const SEQUENCES = new Statement({
  sql: (tables: readonly string[], named: readonly string[]) => sql`
    SELECT sequencename::text AS sequence, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND (sequencename = ANY(${named}) OR sequencename IN (
      SELECT sequence.relname FROM pg_depend
      JOIN pg_class sequence ON sequence.oid = objid JOIN pg_class owner ON owner.oid = refobjid
      WHERE deptype = 'i' AND owner.relname = ANY(${tables})))
    ORDER BY 1`,
  row: z.object({ sequence: z.string(), value: z.string().nullable() }),
  examples: [[['outbox'], ['recording_numbers']]],
});
