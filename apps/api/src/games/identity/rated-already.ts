import { Any, type EntityManager } from 'typeorm';
import { aliasesAmong } from '../../people/index.js';
import { SharedResult } from '../shared.view.js';
import { gameKey, type DatedGame, type DaysAndPlayers } from './game-key.js';

// A tournament file gives one day for an event that may have lasted several. Less than a week, so
// that a club's next evening is never taken for the same one.
const SAME_EVENT_DAYS = 6;
const DAY_MS = 24 * 60 * 60_000;

function daysAround(day: string): string[] {
  return Array.from({ length: 2 * SAME_EVENT_DAYS + 1 }, (_, at) =>
    new Date(Date.parse(day) + (at - SAME_EVENT_DAYS) * DAY_MS).toISOString().slice(0, 10),
  );
}

export async function ratedImportedGamesOn(
  manager: EntityManager,
  days: readonly string[],
): Promise<DatedGame[]> {
  const results = await manager.findBy(SharedResult, {
    rated: true,
    playedOn: Any(days),
    originKind: 'import',
  });
  return results.map(({ playedOn: day, round, players, scores }) => ({
    day,
    round,
    players,
    scores,
  }));
}

/**
 * One event can arrive both as a tournament and in a results file. This tells which games the other
 * way has rated, which `ratedOn` reads.
 */
export async function ratedAlready(
  manager: EntityManager,
  ratedOn: (manager: EntityManager, days: readonly string[]) => Promise<DatedGame[]>,
  among: DaysAndPlayers,
): Promise<(game: DatedGame) => boolean> {
  const rated = await ratedOn(manager, [...new Set([...new Set(among.days)].flatMap(daysAround))]);
  if (rated.length === 0) return () => false;
  const everyone = [...among.players, ...rated.flatMap(({ players }) => players)];
  const aliases = await aliasesAmong(manager, everyone);
  const keyOn = (day: string, game: DatedGame): string =>
    gameKey({ ...game, day, players: game.players.map((id) => aliases.get(id) ?? id) });
  const keys = new Set(
    rated.flatMap((game) => daysAround(game.day).map((day) => keyOn(day, game))),
  );
  return (game) => keys.has(keyOn(game.day, game));
}
