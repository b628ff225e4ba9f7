import type { QueryResultRow } from 'pg';
import pg from 'pg';
import { fileURLToPath } from 'node:url';
import type { Fault } from '../faults.js';

export const ISTAKA = fileURLToPath(new URL('../../../../bin/istaka.js', import.meta.url));

// Nothing else is inherited: whoever runs this may have a real database in their environment.
export const ENVIRONMENT = { PATH: process.env['PATH'], ISTAKA_RATE_LIMIT: 'off' };

/** A whole installation, on free loopback ports and in folders of its own. */
export interface Stack {
  readonly apiUrls: readonly string[];
  readonly databaseUrl: string;
  /** Processes that ended without being killed, or did not stop cleanly. */
  readonly crashes: readonly string[];
  /** Its own faults for one round. */
  readonly faults: readonly Fault[];
  start(): Promise<void>;
  /** Resolves once all that was killed is up again. */
  recover(): Promise<unknown>;
  /** Leaves the database running. */
  stopService(): Promise<void>;
  rebuild(): Promise<void>;
  stop(): Promise<void>;
}

export async function rowsOf<Row extends QueryResultRow>(
  { databaseUrl }: Pick<Stack, 'databaseUrl'>,
  sql: string,
): Promise<Row[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query<Row>(sql)).rows;
  } finally {
    await client.end();
  }
}
