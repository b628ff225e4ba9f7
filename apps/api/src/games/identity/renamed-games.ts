import { Any, type EntityManager } from 'typeorm';
import { aliasesAmong, renamedPlayers } from '../../people/index.js';
import { SharedResult, SharedSeat } from '../shared.view.js';
import { gameKey, type DatedGame, type DaysAndPlayers } from './game-key.js';

const ANYONE = '*';

/** The players with every choice of them left open. */
function withAnyone(players: readonly string[]): string[][] {
  return players.reduce<string[][]>(
    (choices, player) =>
      choices.flatMap((choice) => [
        [...choice, player],
        [...choice, ANYONE],
      ]),
    [[]],
  );
}

async function importedGamesOfRenamed(
  manager: EntityManager,
  days: readonly string[],
): Promise<DatedGame[]> {
  const renamed = await renamedPlayers(manager);
  const results = await manager
    .createQueryBuilder(SharedResult, 'result')
    .innerJoin(SharedSeat, 'seat', 'seat.gameId = result.gameId AND seat.playerId = ANY(:ids)', {
      ids: [...renamed.keys()],
    })
    .where({ playedOn: Any([...new Set(days)]), originKind: 'import' })
    .getMany();
  return results
    .filter(({ voidReason }) => voidReason !== 'withdrawn')
    .map(({ playedOn: day, round, players, scores }) => ({
      day,
      round,
      scores,
      players: players.map((id) => (renamed.has(id) ? (renamed.get(id) ?? ANYONE) : id)),
    }));
}

/**
 * Tells the games that were imported before one of their players was merged or erased.
 * Their ids would not show it: the name in a later file now leads to another player, or to none.
 */
export async function importedBeforeRenaming(
  manager: EntityManager,
  among: DaysAndPlayers,
): Promise<(game: DatedGame) => boolean> {
  const stored = await importedGamesOfRenamed(manager, among.days);
  if (stored.length === 0) return () => false;
  const keys = new Set(stored.map(gameKey));
  const aliases = await aliasesAmong(manager, among.players);
  return (game) =>
    withAnyone(game.players.map((id) => aliases.get(id) ?? id)).some((players) =>
      keys.has(gameKey({ ...game, players })),
    );
}
