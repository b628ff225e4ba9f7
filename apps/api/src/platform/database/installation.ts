import type { BackupStatus, SystemState } from '@istaka/contracts';
import type { Queryable } from '@istaka/event-store';
import type { RatingPolicy } from '@istaka/rating';
import type { PoolClient } from 'pg';
import { select } from './database.js';

/** The few facts that belong to the installation as a whole. */
interface Facts {
  'current-word-list': string;
  'rating-policy': RatingPolicy;
  'set-up-token-hash': string | null;
  'demo-filled': boolean;
  rebuild: SystemState['rebuild'];
  'second-backup-folder': string | null;
  'last-backup': BackupStatus['last'];
  /** A restore has not yet held the live games for a referee. */
  'restore-unfinished': boolean;
}

export async function readFact<Name extends keyof Facts>(
  database: Queryable,
  name: Name,
): Promise<Facts[Name] | null> {
  const sql = 'SELECT value FROM installation WHERE name = $1';
  return (await select<{ value: Facts[Name] }>(database, sql, [name]))[0]?.value ?? null;
}

export async function writeFact<Name extends keyof Facts>(
  database: Queryable,
  name: Name,
  value: Facts[Name],
): Promise<void> {
  await database.query(
    'INSERT INTO installation VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2',
    [name, JSON.stringify(value)],
  );
}

/** Holds off every other transaction that takes the same lock. A row lock works on PGlite too. */
export async function takeLock(client: PoolClient, name: string): Promise<void> {
  await client.query(
    `INSERT INTO installation VALUES ($1, 'true') ON CONFLICT (name) DO UPDATE SET value = 'true'`,
    [`lock:${name}`],
  );
}
