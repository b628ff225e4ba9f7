import type { Queryable } from '@istaka/event-store';
import { select } from '../database/database.js';
import { aliasesAmong } from '../players/aliases.js';

export interface DatedGame {
  readonly day: string;
  readonly round: number;
  readonly players: readonly string[];
  readonly scores: readonly number[];
}

const COLUMNS = `view -> 'origin' -> 'round' AS round, results.players, scores`;
const RATED_GAMES = {
  // A tournament's export dates every game by its first day.
  tournament: `
    SELECT to_char(starts_on, 'YYYY-MM-DD') AS day, ${COLUMNS}
    FROM tournaments JOIN results ON origin_id = tournaments.id::text JOIN games ON games.id = game_id
    WHERE results.rated AND starts_on = ANY($1)`,
  history: `
    SELECT to_char(played_on, 'YYYY-MM-DD') AS day, ${COLUMNS}
    FROM results JOIN games ON games.id = game_id
    WHERE results.rated AND played_on = ANY($1) AND view -> 'origin' ->> 'kind' = 'import'`,
};

/** One event can arrive both as a tournament and in a history. This tells what the other has rated. */
export async function ratedAlready(
  database: Queryable,
  as: keyof typeof RATED_GAMES,
  among: { readonly days: readonly string[]; readonly players: readonly string[] },
): Promise<(game: DatedGame) => boolean> {
  const rated = await select<DatedGame>(database, RATED_GAMES[as], [[...new Set(among.days)]]);
  if (rated.length === 0) return () => false;
  const everyone = [...among.players, ...rated.flatMap(({ players }) => players)];
  const aliases = await aliasesAmong(database, everyone);
  const keyOf = ({ day, round, players, scores }: DatedGame): string => {
    const seats = players.map((id, seat) => [aliases.get(id) ?? id, scores[seat]].join());
    return JSON.stringify([day, round, seats.sort()]);
  };
  const keys = new Set(rated.map(keyOf));
  return (game) => keys.has(keyOf(game));
}
