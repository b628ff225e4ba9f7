// Questions about PostgreSQL itself, for which there are no entities.
import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

export const TRANSACTIONS_BEGUN = new Statement({
  sql: () => sql`SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS count`,
  row: z.object({ count: z.string() }),
  examples: [[]],
});

export const MAY_CREATE_SCHEMAS = new Statement({
  sql: () => sql`SELECT has_database_privilege(current_database(), 'CREATE') AS may`,
  row: z.object({ may: z.boolean() }),
  examples: [[]],
});

export const ROLE_NAMED = new Statement({
  sql: (name: string) => sql`SELECT FROM pg_roles WHERE rolname = ${name}`,
  row: z.object({}),
  examples: [['istaka']],
});

export const DATABASE_AND_SCHEMA = new Statement({
  sql: () =>
    sql`SELECT quote_ident(current_database()) AS database, quote_ident(current_schema()) AS schema`,
  row: z.object({ database: z.string(), schema: z.string() }),
  examples: [[]],
});

/** The tables, views and sequences of the log's owner, BullMQ's included. */
export const OWNED_RELATIONS = new Statement({
  sql: () => sql`
    SELECT oid::regclass::text AS name, relkind::text AS kind FROM pg_class
    WHERE relnamespace IN (current_schema()::regnamespace, to_regnamespace('bullmq'))
      AND relkind IN ('r', 'p', 'v', 'S')
      AND relowner = (SELECT relowner FROM pg_class WHERE oid = 'events'::regclass)`,
  row: z.object({ name: z.string(), kind: z.string() }),
  examples: [[]],
});

/** Owning the table, its schema or its database allows dropping it, and so does becoming their owner. */
export const CAN_CHANGE_EVENTS = new Statement({
  sql: (name: string) => sql`
    SELECT FROM pg_roles role, pg_class events, pg_namespace namespace, pg_database database
    WHERE pg_has_role(${name}, role.oid, 'MEMBER') AND events.oid = 'events'::regclass
      AND namespace.oid = relnamespace AND datname = current_database()
      AND (rolsuper OR rolcreaterole OR role.oid IN (relowner, nspowner, datdba)
        OR has_table_privilege(role.oid, events.oid, 'UPDATE, DELETE, TRUNCATE, TRIGGER'))`,
  row: z.object({}),
  examples: [['pg_monitor']],
});
