import { writeGcg, type GcgGame, type ResultRow } from '@istaka/formats';
import { Any, type EntityManager } from 'typeorm';
import { idFrom, nodeCryptography } from '../../platform/index.js';
import { SharedGame } from '../shared.view.js';
import { seatsInAnyOrder, type DatedGame } from './game-key.js';

/** The same players and moves give the same hash, however the file was saved. */
export function hashOfGameFile({ tileSet, entries }: GcgGame, players: readonly string[]): string {
  const named = players.map((id) => ({ nick: id, name: id }));
  return nodeCryptography.sha256(writeGcg({ tileSet, entries, players: named, finished: true }));
}

/**
 * Gives each game an id that follows from what it is, so that it is known again in any later file.
 * Names stay out of it, since an erased one could be guessed from its hash.
 */
export function idsOfImportedGames(
  games: readonly (DatedGame & Pick<ResultRow, 'event' | 'division'>)[],
): string[] {
  const repeats = new Map<string, number>();
  return games.map((game) => {
    const { day, event, division, round } = game;
    const id = idFrom(JSON.stringify([day, event, division, round, seatsInAnyOrder(game)]));
    // Two equal rows in one file are two games.
    const earlier = repeats.get(id) ?? 0;
    repeats.set(id, earlier + 1);
    return earlier === 0 ? id : idFrom(`${id} ${String(earlier)}`);
  });
}

/**
 * For each game id, the id to import it under, or null where it is already there.
 * A game of a withdrawn import stays in the log, so importing it again takes a further id.
 */
export async function freeGameIds(
  manager: EntityManager,
  ids: readonly string[],
): Promise<(string | null)[]> {
  if (ids.length === 0) return [];
  const taken = await manager.findBy(SharedGame, { id: Any(ids) });
  const withdrawn = taken.filter(({ voidReason }) => voidReason === 'withdrawn');
  const successors = await freeGameIds(
    manager,
    withdrawn.map(({ id }) => idFrom(`${id} again`)),
  );
  const replacements = new Map<string, string | null>(taken.map(({ id }) => [id, null]));
  withdrawn.forEach(({ id }, at) => replacements.set(id, successors[at] ?? null));
  return ids.map((id) => (replacements.has(id) ? (replacements.get(id) ?? null) : id));
}
