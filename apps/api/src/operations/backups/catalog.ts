import type { Queryable } from '@istaka/event-store';
import { select } from '../../platform/database/database.js';

/** Read from the database itself, so that no new table can be forgotten. Referenced ones first. */
export async function tableNames(database: Queryable): Promise<string[]> {
  const tables = await select<{ name: string }>(
    database,
    `SELECT relname AS name FROM pg_class
     WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> 'migrations'
     ORDER BY oid`,
  );
  return tables.map((table) => table.name);
}

export function usedSequences(database: Queryable): Promise<{ sequence: string; value: string }[]> {
  return select(
    database,
    `SELECT sequencename AS sequence, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL AND sequencename <> 'migrations_id_seq'`,
  );
}

export async function migrationNames(database: Queryable): Promise<string[]> {
  const migrations = await select<{ name: string }>(
    database,
    'SELECT name FROM migrations ORDER BY id',
  );
  return migrations.map((migration) => migration.name);
}
