import type { EntityManager } from 'typeorm';
import { idsOfImportedGames, importedBeforeRenaming, ratedAlready } from '../games/index.js';
import { ratedTournamentGamesOn } from '../tournaments/index.js';
import type { NameMatches } from './imported-names.js';
import type { GameInFile } from './results-file.js';

export function idsOfGames(
  games: readonly GameInFile[],
  playerIds: ReadonlyMap<string, string>,
): string[] {
  return idsOfImportedGames(
    games.map((game) => ({
      players: game.names.map((name) => playerIds.get(name) ?? name),
      ...game,
    })),
  );
}

/** Tells the games of a file that are there already under other ids, and are therefore left out. */
export async function knownUnderOtherIds(
  manager: EntityManager,
  games: readonly GameInFile[],
  { tied, candidates }: NameMatches,
): Promise<(game: GameInFile) => boolean> {
  const playerIds = new Map(tied);
  for (const [name, [id, other]] of candidates) if (id && !other) playerIds.set(name, id);
  const among = { days: games.map(({ day }) => day), players: [...playerIds.values()] };
  const tests = [
    await ratedAlready(manager, ratedTournamentGamesOn, among),
    await importedBeforeRenaming(manager, among),
  ];
  return (game) => {
    const players = game.names.map((name) => playerIds.get(name) ?? '');
    return tests.some((isKnown) => isKnown({ players, ...game }));
  };
}
