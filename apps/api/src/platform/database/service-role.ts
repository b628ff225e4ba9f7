import pg, { type PoolClient } from 'pg';
import { SettingError } from '../settings.js';
import {
  CAN_CHANGE_EVENTS,
  DATABASE_AND_SCHEMA,
  OWNED_RELATIONS,
  ROLE_NAMED,
} from './catalog.sql.js';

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

function rightsOn({ name, kind }: { name: string; kind: string }): string {
  if (kind === 'S') return 'USAGE, SELECT';
  return kind === 'v' ? 'SELECT' : (GUARDED_TABLES[name] ?? ANY_TABLE);
}

/** Lets a role run the api and the worker, and never change an event. Run it in a transaction. */
export async function admitServiceRole(client: PoolClient, given: ServiceRole): Promise<void> {
  const role = pg.escapeIdentifier(given.name);
  const known = await ROLE_NAMED.run(client, given.name);
  if (given.password) {
    const verb = known.length > 0 ? 'ALTER' : 'CREATE';
    await client.query(`${verb} ROLE ${role} LOGIN PASSWORD ${pg.escapeLiteral(given.password)}`);
  } else if (known.length === 0) {
    throw new SettingError(`--role: there is no ${role}. Set ISTAKA_ROLE_PASSWORD to create it.`);
  }

  for (const relation of await OWNED_RELATIONS.run(client)) {
    const [name, rights] = [relation.name, rightsOn(relation)];
    await client.query(`REVOKE ALL ON ${name} FROM ${role}; GRANT ${rights} ON ${name} TO ${role}`);
  }
  const [here] = await DATABASE_AND_SCHEMA.run(client);
  await client.query(`
    GRANT CONNECT, TEMPORARY ON DATABASE ${here?.database} TO ${role};
    REVOKE ALL ON SCHEMA bullmq FROM ${role};
    GRANT USAGE ON SCHEMA ${here?.schema}, bullmq TO ${role}`);
  if (given.queuesInDatabase) await client.query(`GRANT CREATE ON SCHEMA bullmq TO ${role}`);

  if ((await CAN_CHANGE_EVENTS.run(client, given.name)).length > 0) {
    throw new SettingError(
      `--role: ${role} could still change events, as an owner, a superuser or a member of one. Name a plain role.`,
    );
  }
}
