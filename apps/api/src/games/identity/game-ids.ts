import { canonicalGcg, type GcgGame } from '@istaka/formats';
import { idFrom, nodeCryptography } from '../../platform/index.js';

/** The same players and moves give the same hash, however the file was saved. */
export function hashOfGameFile({ tileSet, entries }: GcgGame, players: readonly string[]): string {
  const named = players.map((id) => ({ nick: id, name: id }));
  return nodeCryptography.sha256(
    canonicalGcg({ tileSet, entries, players: named, finished: true }),
  );
}

/**
 * Gives the id of an import's game by its place in the file. The ids of one import are in sequence,
 * which PostgreSQL indexes faster than random ones.
 */
export function idsOfImportedGames(importId: string): (place: number) => string {
  const prefix = idFrom(`games of ${importId}`).slice(0, -8);
  return (place) => prefix + place.toString(16).padStart(8, '0');
}
