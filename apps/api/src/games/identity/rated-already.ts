import type { Queryable } from '@istaka/event-store';
import { select } from '../../platform/database/database.js';
import { aliasesAmong } from '../../people/players/aliases.js';

export interface DatedGame {
  readonly day: string;
  readonly round: number;
  readonly players: readonly string[];
  readonly scores: readonly number[];
}

/** The same for one game, whatever the order of its seats. */
export function keyOf({ day, round, players, scores }: DatedGame): string {
  return JSON.stringify([day, round, players.map((id, seat) => [id, scores[seat]].join()).sort()]);
}

const COLUMNS = `view -> 'origin' -> 'round' AS round, results.players, scores`;
const RATED_GAMES = {
  tournament: `
    SELECT to_char(starts_on, 'YYYY-MM-DD') AS day, ${COLUMNS}
    FROM tournaments JOIN results ON origin_id = tournaments.id::text JOIN games ON games.id = game_id
    WHERE results.rated AND starts_on = ANY($1)`,
  history: `
    SELECT to_char(played_on, 'YYYY-MM-DD') AS day, ${COLUMNS}
    FROM results JOIN games ON games.id = game_id
    WHERE results.rated AND played_on = ANY($1) AND view -> 'origin' ->> 'kind' = 'import'`,
};

// A tournament file gives one day for an event that may have lasted several. Less than a week, so
// that a club's next evening is never taken for the same one.
const SAME_EVENT_DAYS = 6;
const DAY_MS = 24 * 60 * 60_000;

function daysAround(day: string): string[] {
  return Array.from({ length: 2 * SAME_EVENT_DAYS + 1 }, (_, at) =>
    new Date(Date.parse(day) + (at - SAME_EVENT_DAYS) * DAY_MS).toISOString().slice(0, 10),
  );
}

/** One event can arrive both as a tournament and in a history. This tells what the other has rated. */
export async function ratedAlready(
  database: Queryable,
  as: keyof typeof RATED_GAMES,
  among: { readonly days: readonly string[]; readonly players: readonly string[] },
): Promise<(game: DatedGame) => boolean> {
  const rated = await select<DatedGame>(database, RATED_GAMES[as], [
    [...new Set([...new Set(among.days)].flatMap(daysAround))],
  ]);
  if (rated.length === 0) return () => false;
  const everyone = [...among.players, ...rated.flatMap(({ players }) => players)];
  const aliases = await aliasesAmong(database, everyone);
  const keyOn = (day: string, game: DatedGame): string =>
    keyOf({ ...game, day, players: game.players.map((id) => aliases.get(id) ?? id) });
  const keys = new Set(
    rated.flatMap((game) => daysAround(game.day).map((day) => keyOn(day, game))),
  );
  return (game) => keys.has(keyOn(game.day, game));
}
