import { defineTable, type Queryable, type RowChange } from './rows.js';

export interface Idempotency {
  /** Made from the caller, the route and the client's key, so that nobody gets another's answer. */
  readonly id: string;
  readonly requestHash: string;
}

interface KeyRow {
  id: string;
  request_hash: string;
  answer: string;
}

const KEYS = defineTable<KeyRow>('idempotency_keys', ['id', 'request_hash', 'answer']);

export function keyRow({ id, requestHash }: Idempotency, answer: unknown): RowChange {
  return KEYS.row({ id, request_hash: requestHash, answer: JSON.stringify(answer ?? null) });
}

export async function findKey(database: Queryable, id: string): Promise<KeyRow | null> {
  const { rows } = await database.query<KeyRow>('SELECT * FROM idempotency_keys WHERE id = $1', [
    id,
  ]);
  return rows[0] ?? null;
}

export async function expireIdempotencyKeys(database: Queryable): Promise<void> {
  await database.query(`DELETE FROM idempotency_keys WHERE created_at < now() - interval '2 days'`);
}
