import type { Queryable } from '@istaka/event-store';
import { select } from '../../platform/database/database.js';

/** For those of `ids` who were merged, the player who remained. */
export async function aliasesAmong(
  database: Queryable,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const merged = await select<{ id: string; merged_into: string }>(
    database,
    'SELECT id, merged_into FROM players WHERE merged_into IS NOT NULL AND id = ANY($1)',
    [[...new Set(ids)]],
  );
  return new Map(merged.map(({ id, merged_into }) => [id, merged_into]));
}

/** Every id by which events may name the person who has this one. */
export async function idsOfPerson(database: Queryable, id: string): Promise<string[]> {
  const person = (await aliasesAmong(database, [id])).get(id) ?? id;
  const merged = await select<{ id: string }>(
    database,
    'SELECT id FROM players WHERE merged_into = $1',
    [person],
  );
  return [person, ...merged.map((row) => row.id)];
}
