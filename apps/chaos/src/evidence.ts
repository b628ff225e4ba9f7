import { eventsIn, type EventRow } from '@istaka/event-store';
import type { ChainedEvent, GameRecord } from '@istaka/record';
import type { GameEvent } from '@istaka/rules';
import pg from 'pg';
import type { Clients } from './play/clients.js';
import { rowsOf, type Stack } from './stack/stack.js';

export type LoggedEvent = Pick<ChainedEvent, 'version' | 'actor' | 'time' | 'hash'> & GameEvent;

/** Each game's events, by its id. */
export type Log = ReadonlyMap<string, readonly LoggedEvent[]>;

export interface Standing {
  readonly playerId: string;
  readonly rating: number;
  readonly games: number;
}

/** Each table's row count and a digest of its rows. */
export type Tables = Readonly<Record<string, string>>;

/** From the table itself, so that a game which no read model shows is found too. */
export async function readLog(stack: Stack): Promise<Log> {
  const rows = await rowsOf<EventRow>(
    stack,
    `SELECT events.* FROM streams JOIN events ON stream_id = id WHERE kind = 'game'
     ORDER BY id, events.version`,
  );
  const log = new Map<string, LoggedEvent[]>();
  // A game's stream holds only a game's events.
  for (const event of eventsIn(rows) as (ChainedEvent & GameEvent)[])
    log.set(event.stream, [...(log.get(event.stream) ?? []), event]);
  return log;
}

export async function readRecords(clients: Clients, log: Log): Promise<Map<string, unknown>> {
  const records = new Map<string, unknown>();
  for (const id of log.keys())
    records.set(id, await clients.read<GameRecord>(`/games/${id}/record`));
  return records;
}

/** Rows are read as jsonb, since a json column also keeps the order of its keys. */
export async function readTables(stack: Stack): Promise<Tables> {
  const names = await rowsOf<{ tablename: string }>(
    stack,
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
  );
  const digests = names.map(
    ({ tablename }) =>
      `SELECT ${pg.escapeLiteral(tablename)} AS name,
         concat(count(*), ' rows, ', md5(string_agg(row_hash, '' ORDER BY row_hash))) AS digest
       FROM ${pg.escapeIdentifier(tablename)} t, md5(to_jsonb(t)::text) AS row_hash`,
  );
  const rows = await rowsOf<{ name: string; digest: string }>(stack, digests.join(' UNION ALL '));
  return Object.fromEntries(rows.map(({ name, digest }) => [name, digest]));
}

export async function readInvitations(stack: Stack): Promise<string[]> {
  return (await rowsOf<{ id: string }>(stack, 'SELECT id FROM invitations')).map(({ id }) => id);
}

export async function isWorkLeft(stack: Stack): Promise<boolean> {
  const left = await rowsOf(
    stack,
    `SELECT FROM games WHERE status = 'ended'
     UNION ALL SELECT FROM stale_ratings UNION ALL SELECT FROM outbox LIMIT 1`,
  );
  return left.length > 0;
}
