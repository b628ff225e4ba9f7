import { DELETE_OLD_KEYS, IDEMPOTENCY_KEY } from './log.sql.js';
import { defineTable, type Queryable, type RowChange } from './rows.js';

export interface Idempotency {
  /** Made from the caller, the route and the client's key, so that nobody gets another's answer. */
  readonly id: string;
  readonly requestHash: string;
}

/** For an answer that is cheaper to work out again on a retry than to store. */
export interface ShortAnswers<Answer> {
  shorten(answer: Answer): unknown;
  restore(stored: unknown): Promise<Answer>;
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
  const [key] = await IDEMPOTENCY_KEY.run(database, id);
  return key ?? null;
}

export async function expireIdempotencyKeys(database: Queryable): Promise<void> {
  await DELETE_OLD_KEYS.run(database);
}
