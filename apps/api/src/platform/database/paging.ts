import type { Page, PageQuery } from '@istaka/contracts';
import { z } from 'zod';
import { Refused } from '../refusal.js';

/** Where the last page stopped, or null for the first page. */
export function readCursor<Position>(
  query: PageQuery,
  schema: z.ZodType<Position>,
): Position | null {
  if (query.cursor === undefined || query.cursor === '') return null;
  try {
    const text = Buffer.from(query.cursor, 'base64url').toString();
    if (text.includes('\\u0000')) throw new Error('PostgreSQL takes no NUL');
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Refused('malformed', { detail: 'cursor: not one that this list gave out' });
  }
}

/** For a list whose cursor is the number of rows already given. */
export function readOffset(query: PageQuery): number {
  return readCursor(query, z.int().min(0)) ?? 0;
}

/** `rows` must have been fetched with a limit one higher than the page's. */
export function toPage<Row>(
  rows: readonly Row[],
  { limit }: PageQuery,
  positionOf: (last: Row) => unknown,
): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  const next = last && Buffer.from(JSON.stringify(positionOf(last))).toString('base64url');
  return { items, next: next ?? null };
}

/** A list's filters without those that were left out, which TypeORM would refuse. */
export function givenOnly(filters: object): object {
  return Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== undefined));
}
