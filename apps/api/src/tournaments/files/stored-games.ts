import { gamesOf, tableAt } from '@istaka/tournament';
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

export async function firstDaysOfTournaments(manager: EntityManager): Promise<Map<string, string>> {
  const all = await manager.find(TournamentEntity, { select: { id: true, startsOn: true } });
  return new Map(all.map(({ id, startsOn }) => [id, startsOn]));
}

/** Istaka 0.1.0 left a game of a rated tournament unrated if a results file had brought it first. */
export async function gamesLeftUnrated(manager: EntityManager): Promise<string[]> {
  const unrated = tournamentGames(manager)
    .select('result.gameId', 'gameId')
    .addSelect('tournament.id', 'id')
    .where(`NOT result.rated AND NOT result.void`)
    .andWhere(`tournament.state -> 'rules' -> 'rated' = 'true'`);
  const rows = await rowsOf(unrated, z.object({ id: z.string(), gameId: z.string() }));
  const tournaments = await manager.findBy(TournamentEntity, { id: Any(rows.map(({ id }) => id)) });
  // A game that a ruling decided is unrated for a reason of its own.
  const ruled = new Set(
    tournaments.flatMap(({ state }) =>
      gamesOf(state).flatMap((game) => (tableAt(state, game)?.ruled ? game.gameId : [])),
    ),
  );
  return rows.flatMap(({ gameId }) => (ruled.has(gameId) ? [] : gameId));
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
