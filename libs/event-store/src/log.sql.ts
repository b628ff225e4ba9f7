import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { Statement } from './statement.js';

const SOME_ID = '00000000-0000-4000-8000-000000000000';

const eventRow = z.object({
  secret: z.string().nullable(),
  stream_id: z.string(),
  version: z.int(),
  body: z.string().nullable(),
  hash: z.string().nullable(),
  sealed: z.string().nullable(),
  key_id: z.string().nullable(),
  signature: z.string().nullable(),
  // A store that has only the first schema lacks these.
  last_version: z.int().nullish(),
  packed: z.custom<Buffer>((value) => Buffer.isBuffer(value)).nullish(),
});
export type EventRow = z.output<typeof eventRow>;

const eventsWhere = (condition: Sql): Sql => sql`
  SELECT secret, events.* FROM streams JOIN events ON stream_id = id
  WHERE ${condition} ORDER BY stream_id, events.version`;

/** The versions at which the row with this event and the `before` rows before it begin. */
const rowsUpTo = (id: string, version: number, before: number): Sql => sql`
  SELECT version FROM events WHERE stream_id = ${id} AND version <= ${version}
  ORDER BY version DESC LIMIT ${before + 1}`;

export const EVENTS_OF_STREAMS = new Statement({
  sql: (kind: string, ids: readonly string[]) =>
    eventsWhere(sql`id = ANY(${ids}) AND stream_id = ANY(${ids}) AND kind = ${kind}`),
  row: eventRow,
  examples: [['game', [SOME_ID]]],
});

/** With one row more before it, which holds the hash that a packed row goes on from. */
export const EVENTS_FROM_VERSION = new Statement({
  sql: (kind: string, id: string, version: number) =>
    eventsWhere(sql`id = ${id} AND kind = ${kind} AND events.version >= (
      SELECT coalesce(min(version), 1) FROM (${rowsUpTo(id, version, 1)}) earlier)`),
  row: eventRow,
  examples: [['game', SOME_ID, 1]],
});

export const ROW_WITH_VERSION = new Statement({
  sql: (id: string, version: number) =>
    eventsWhere(sql`id = ${id} AND events.version = (${rowsUpTo(id, version, 0)})`),
  row: eventRow,
  examples: [[SOME_ID, 1]],
});

export const LOCK_STREAMS = new Statement({
  sql: (ids: readonly string[]) =>
    sql`SELECT FROM streams WHERE id = ANY(${ids}) ORDER BY id FOR UPDATE`,
  row: z.object({}),
  examples: [[[SOME_ID]]],
});

export const LOCK_NEXT_STREAMS = new Statement({
  sql: (kind: string, after: string | null, limit: number) => sql`
    SELECT id FROM streams WHERE kind = ${kind} AND (${after}::uuid IS NULL OR id > ${after})
    ORDER BY id LIMIT ${limit} FOR UPDATE`,
  row: z.object({ id: z.string() }),
  examples: [['game', null, 1]],
});

export const IDEMPOTENCY_KEY = new Statement({
  sql: (id: string) => sql`SELECT id, request_hash, answer FROM idempotency_keys WHERE id = ${id}`,
  row: z.object({ id: z.string(), request_hash: z.string(), answer: z.string() }),
  examples: [['key']],
});

export const DELETE_OLD_KEYS = new Statement({
  sql: () => sql`DELETE FROM idempotency_keys WHERE created_at < now() - interval '2 days'`,
  row: z.object({}),
  examples: [[]],
});

export const OLDEST_MESSAGES = new Statement({
  prepared: true,
  sql: (limit: number) =>
    sql`SELECT id, job, payload, run_at FROM outbox ORDER BY id LIMIT ${limit}`,
  row: z.object({
    id: z.string(),
    job: z.string(),
    payload: z.custom<object>((value) => typeof value === 'object'),
    run_at: z.date().nullable(),
  }),
  examples: [[1]],
});

export const DELETE_MESSAGES = new Statement({
  sql: (ids: readonly string[]) => sql`DELETE FROM outbox WHERE id = ANY(${ids})`,
  row: z.object({}),
  examples: [[['0']]],
});
