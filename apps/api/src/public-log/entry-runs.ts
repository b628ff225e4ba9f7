// Entries that arrive in bulk, as an import's do, are so alike that a run deflates to a quarter.
import { promisify } from 'node:util';
import { constants, deflateRaw, inflateRaw } from 'node:zlib';
import type { LogEntryEntity } from './log.entity.js';

/** Stored runs are found by it, so it may grow but never shrink. */
export const RUN_LENGTH = 128;

// No JSON holds it, and no text in PostgreSQL.
const SEPARATOR = '\0';

export type StoredBody = Pick<LogEntryEntity, 'body' | 'packed'>;

async function storedRun(bodies: readonly string[]): Promise<StoredBody[]> {
  if (bodies.length < RUN_LENGTH) return bodies.map((body) => ({ body, packed: null }));
  const options = { level: constants.Z_BEST_SPEED, chunkSize: 2 ** 16 };
  const packed = await promisify(deflateRaw)(bodies.join(SEPARATOR), options);
  return bodies.map((_, at) => ({ body: null, packed: at === 0 ? packed : null }));
}

/** One for each body. The first of a whole run holds all of it, and what is left over stays text. */
export async function storedBodies(bodies: readonly string[]): Promise<StoredBody[]> {
  const stored: StoredBody[] = [];
  for (let at = 0; at < bodies.length; at += RUN_LENGTH)
    stored.push(...(await storedRun(bodies.slice(at, at + RUN_LENGTH))));
  return stored;
}

/** Those that this row holds: its own, a whole run's from its own on, or none. */
export async function bodiesIn({ body, packed }: StoredBody): Promise<string[]> {
  if (packed) return (await promisify(inflateRaw)(packed)).toString().split(SEPARATOR);
  return body === null ? [] : [body];
}
