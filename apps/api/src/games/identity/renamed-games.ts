import type { Queryable } from '@istaka/event-store';
import { select } from '../../platform/database/database.js';
import { aliasesAmong } from '../../people/players/aliases.js';
import { keyOf, type DatedGame } from './rated-already.js';

const ANYONE = '*';

const GAMES_OF_RENAMED = `
  WITH renamed AS (
    SELECT id FROM players WHERE erased OR merged_into IS NOT NULL
    UNION SELECT merged_into FROM players WHERE merged_into IS NOT NULL
  )
  SELECT to_char(played_on, 'YYYY-MM-DD') AS day, view -> 'origin' -> 'round' AS round, scores,
    ARRAY(SELECT (SELECT CASE WHEN erased THEN '${ANYONE}' ELSE coalesce(merged_into, id)::text END
        FROM players WHERE id = seat.id)
      FROM unnest(results.players) WITH ORDINALITY seat (id, number) ORDER BY number) AS players
  FROM results JOIN games ON games.id = game_id
  WHERE game_id IN (SELECT game_id FROM game_seats JOIN renamed ON id = player_id)
    AND played_on = ANY($1) AND view -> 'origin' ->> 'kind' = 'import'
    AND view ->> 'voidReason' IS DISTINCT FROM 'withdrawn'`;

/** The table with every choice of its players left open. */
function withAnyone(players: readonly string[]): string[][] {
  return players.reduce<string[][]>(
    (tables, player) =>
      tables.flatMap((table) => [
        [...table, player],
        [...table, ANYONE],
      ]),
    [[]],
  );
}

/**
 * Tells the games that were imported before one of their players was merged or erased.
 * Their ids would not show it: the name in a later file now leads to another player, or to none.
 */
export async function importedBeforeRenaming(
  database: Queryable,
  among: { readonly days: readonly string[]; readonly players: readonly string[] },
): Promise<(game: DatedGame) => boolean> {
  const stored = await select<DatedGame>(database, GAMES_OF_RENAMED, [[...new Set(among.days)]]);
  if (stored.length === 0) return () => false;
  const keys = new Set(stored.map(keyOf));
  const aliases = await aliasesAmong(database, among.players);
  return (game) =>
    withAnyone(game.players.map((id) => aliases.get(id) ?? id)).some((players) =>
      keys.has(keyOf({ ...game, players })),
    );
}
