import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { Statement } from './statement.js';

const SOME_ID = '00000000-0000-4000-8000-000000000000';

const eventRow = z.object({
  stream_id: z.string(),
  secret: z.string().nullable(),
  body: z.string(),
  hash: z.string(),
  sealed: z.string().nullable(),
  key_id: z.string().nullable(),
  signature: z.string().nullable(),
});
export type EventRow = z.output<typeof eventRow>;

const eventsWhere = (condition: Sql): Sql => sql`
  SELECT stream_id, secret, body, hash, sealed, key_id, signature
  FROM streams JOIN events ON stream_id = id
  WHERE ${condition} ORDER BY stream_id, events.version`;

export const EVENTS_OF_STREAMS = new Statement({
  sql: (kind: string, ids: readonly string[]) =>
    eventsWhere(sql`id = ANY(${ids}) AND stream_id = ANY(${ids}) AND kind = ${kind}`),
  row: eventRow,
  examples: [['game', [SOME_ID]]],
});

export const EVENTS_FROM_VERSION = new Statement({
  sql: (kind: string, id: string, version: number) =>
    eventsWhere(sql`id = ${id} AND kind = ${kind} AND events.version >= ${version}`),
  row: eventRow,
  examples: [['game', SOME_ID, 1]],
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
