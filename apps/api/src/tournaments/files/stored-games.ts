import { Any, ArrayOverlap, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { SharedResult, type DatedGame } from '../../games/index.js';
import { rowsOf } from '../../platform/index.js';
import { TournamentEntity } from '../tournament.entity.js';

function tournamentGames(manager: EntityManager): SelectQueryBuilder<TournamentEntity> {
  return manager
    .createQueryBuilder(TournamentEntity, 'tournament')
    .innerJoin(SharedResult, 'result', 'result.originId = CAST(tournament.id AS text)')
    .select(['round', 'scores'])
    .addSelect('result.players', 'players')
    .addSelect(`to_char(tournament.startsOn, 'YYYY-MM-DD')`, 'day');
}

const gameSchema = z.object({
  day: z.string(),
  round: z.int().nullable(),
  players: z.array(z.string()),
  scores: z.array(z.int()),
});

/** Each is dated by the day on which its tournament started. */
export function ratedTournamentGamesOn(
  manager: EntityManager,
  days: readonly string[],
): Promise<DatedGame[]> {
  return rowsOf(
    tournamentGames(manager)
      .where({ startsOn: Any(days) })
      .andWhere('result.rated'),
    gameSchema,
  );
}

/** By tournament, the games that count in every tournament that one of these players entered. */
export async function gamesOfTournamentsWith(
  manager: EntityManager,
  playerIds: readonly string[],
): Promise<Map<string, DatedGame[]>> {
  const games = tournamentGames(manager)
    .addSelect('tournament.id', 'id')
    .where({ players: ArrayOverlap(playerIds) })
    .andWhere('NOT result.void')
    .orderBy('tournament.id');
  const byTournament = new Map<string, DatedGame[]>();
  for (const { id, ...game } of await rowsOf(games, gameSchema.extend({ id: z.string() }))) {
    const own = byTournament.get(id) ?? [];
    own.push(game);
    byTournament.set(id, own);
  }
  return byTournament;
}
