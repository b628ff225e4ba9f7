import { BOT_PLAYER_ID } from '@istaka/contracts';
import { defineTable, type Queryable } from '@istaka/event-store';
import { searchKey } from '@istaka/lexicon';
import { select } from '../platform/database/database.js';

export const IMPORTED_NAMES = defineTable<{ name: string; player_id: string }>('imported_names', [
  'name',
  'player_id',
]);

export interface NameMatches {
  /** Names that an earlier import, or an admin's choice, has tied to a player. */
  readonly settled: ReadonlyMap<string, string>;
  /** For every other name, the players who bear exactly it. */
  readonly candidates: ReadonlyMap<string, readonly string[]>;
}

export async function matchNames(
  database: Queryable,
  names: readonly string[],
): Promise<NameMatches> {
  const tied = await select<{ name: string; player_id: string }>(
    database,
    'SELECT * FROM imported_names WHERE name = ANY($1)',
    [names],
  );
  const settled = new Map(tied.map(({ name, player_id }) => [name, player_id]));
  const open = names.filter((name) => !settled.has(name));
  const bearers = await select<{ name: string; ids: string[] }>(
    database,
    `SELECT display_name AS name, array_agg(DISTINCT coalesce(merged_into, id)::text) AS ids
     FROM players WHERE search_key = ANY($1) AND id <> $2 GROUP BY display_name`,
    [open.map(searchKey), BOT_PLAYER_ID],
  );
  const byName = new Map(bearers.map(({ name, ids }) => [name, ids]));
  return { settled, candidates: new Map(open.map((name) => [name, byName.get(name) ?? []])) };
}
