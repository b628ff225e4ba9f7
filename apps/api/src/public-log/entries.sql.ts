// An import adds an entry for each result, so their text stays in the database, which hashes it.
import { Statement } from '@istaka/event-store';
import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import type { NewEntry } from './pending.js';

/** `source` has a `subject`, a `body`, and an `id` that gives the order. The hash is RFC 6962's. */
const insertFrom = (source: Sql, position: number): Sql => sql`
  INSERT INTO log_entries (position, subject, body, hash)
  SELECT ${position}::bigint + row_number() OVER (ORDER BY id) - 1, subject, body,
    sha256(decode('00', 'hex') || convert_to(body, 'UTF8'))
  FROM ${source}`;

export const INSERT_ENTRIES = new Statement({
  sql: (position: number, entries: readonly NewEntry[]) =>
    insertFrom(
      sql`unnest(${entries.map(({ subject }) => subject)}::uuid[], ${entries.map(({ body }) => body)}::text[])
        WITH ORDINALITY given (subject, body, id)`,
      position,
    ),
  row: z.object({}),
  examples: [[0, []]],
});

export const OLDEST_PENDING = new Statement({
  sql: (limit: number) => sql`
    SELECT array(SELECT id::text FROM log_pending ORDER BY log_pending.id LIMIT ${limit}) AS ids`,
  row: z.object({ ids: z.array(z.string()) }),
  examples: [[1]],
});

export const MOVE_PENDING = new Statement({
  sql: (position: number, ids: readonly string[]) => sql`
    WITH taken AS (DELETE FROM log_pending WHERE id = ANY(${ids}::bigint[]) RETURNING *)
    ${insertFrom(sql`taken`, position)}`,
  row: z.object({}),
  examples: [[0, []]],
});

/** Side by side, as a tile holds them. */
export const HASHES = new Statement({
  sql: (level: number, first: number, last: number) =>
    level === 0
      ? sql`SELECT coalesce(string_agg(hash, ''::bytea ORDER BY position), '') AS hashes
          FROM log_entries WHERE position BETWEEN ${first} AND ${last}`
      : sql`SELECT coalesce(string_agg(hash, ''::bytea ORDER BY index), '') AS hashes
          FROM log_subtrees WHERE level = ${level} AND index BETWEEN ${first} AND ${last}`,
  row: z.object({ hashes: z.instanceof(Buffer) }),
  examples: [
    [0, 0, 255],
    [1, 0, 255],
  ],
});
