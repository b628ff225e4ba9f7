import pg, { type PoolClient } from 'pg';
import { SettingError } from '../../app/settings.js';
import { select } from './database.js';

export interface ServiceRole {
  readonly name: string;
  /** With one, the role is created if need be. */
  readonly password: string | null;
  /** BullMQ on PostgreSQL makes a sequence for each queue as it runs. */
  readonly queuesInDatabase: boolean;
}

const ANY_TABLE = 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE';
const GUARDED_TABLES: Readonly<Record<string, string>> = {
  events: 'SELECT, INSERT',
  streams: 'SELECT, INSERT, UPDATE',
  migrations: 'SELECT',
};

// Read from the catalogue, so that no new table can be forgotten.
const OWNED = `
  SELECT oid::regclass::text AS name, relkind = 'S' AS "isSequence" FROM pg_class
  WHERE relnamespace IN (current_schema()::regnamespace, 'bullmq'::regnamespace)
    AND relkind IN ('r', 'p', 'v', 'S') AND relowner = (SELECT relowner FROM pg_class WHERE oid = 'events'::regclass)`;

// Owning the table, its schema or its database allows dropping it, and so does becoming their owner.
const CAN_CHANGE_EVENTS = `
  SELECT FROM pg_roles role, pg_class events, pg_namespace namespace, pg_database database
  WHERE pg_has_role($1, role.oid, 'MEMBER') AND events.oid = 'events'::regclass
    AND namespace.oid = relnamespace AND datname = current_database()
    AND (rolsuper OR rolcreaterole OR role.oid IN (relowner, nspowner, datdba)
      OR has_table_privilege(role.oid, events.oid, 'UPDATE, DELETE, TRUNCATE, TRIGGER'))`;

/** Lets a role run the api and the worker, and never change an event. Run it in a transaction. */
export async function admitServiceRole(client: PoolClient, given: ServiceRole): Promise<void> {
  const role = pg.escapeIdentifier(given.name);
  const known = await select(client, 'SELECT FROM pg_roles WHERE rolname = $1', [given.name]);
  if (given.password) {
    const verb = known.length > 0 ? 'ALTER' : 'CREATE';
    await client.query(`${verb} ROLE ${role} LOGIN PASSWORD ${pg.escapeLiteral(given.password)}`);
  } else if (known.length === 0) {
    throw new SettingError(`--role: there is no ${role}. Set ISTAKA_ROLE_PASSWORD to create it.`);
  }

  for (const { name, isSequence } of await select<{ name: string; isSequence: boolean }>(
    client,
    OWNED,
  )) {
    const rights = isSequence ? 'USAGE, SELECT' : (GUARDED_TABLES[name] ?? ANY_TABLE);
    await client.query(`REVOKE ALL ON ${name} FROM ${role}; GRANT ${rights} ON ${name} TO ${role}`);
  }
  const [here] = await select<{ database: string; schema: string }>(
    client,
    'SELECT quote_ident(current_database()) AS database, quote_ident(current_schema()) AS schema',
  );
  await client.query(`
    GRANT CONNECT, TEMPORARY ON DATABASE ${here?.database} TO ${role};
    REVOKE ALL ON SCHEMA bullmq FROM ${role};
    GRANT USAGE ON SCHEMA ${here?.schema}, bullmq TO ${role}`);
  if (given.queuesInDatabase) await client.query(`GRANT CREATE ON SCHEMA bullmq TO ${role}`);

  if ((await select(client, CAN_CHANGE_EVENTS, [given.name])).length > 0) {
    throw new SettingError(
      `--role: ${role} could still change events, as an owner, a superuser or a member of one. Name a plain role.`,
    );
  }
}
