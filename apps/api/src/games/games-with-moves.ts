// What analysis may ask about the games that have a board.
import { boardRows, type Board } from '@istaka/rules';
import { In, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { rowsOf } from '../platform/index.js';
import { GameEntity, GameSeatEntity } from './game.entity.js';
import { ResultEntity } from './results/result.entity.js';

export interface GameFilter {
  /** Any of these ids has a seat. */
  readonly players?: readonly string[];
  readonly game?: string;
  readonly tournament?: string;
  readonly from?: string;
  readonly to?: string;
}

const playedGameSchema = z.object({
  id: z.string(),
  version: z.int(),
  players: z.array(z.string()),
});
export type PlayedGame = z.infer<typeof playedGameSchema>;

const DAY = 'coalesce(result.playedOn, CAST(game.listedAt AS date))';

/** Those that are over, newest first. A copy is left out unless it is asked for by its id. */
export function finishedGamesWithMoves(
  manager: EntityManager,
  { players, game, tournament, from, to }: GameFilter,
  limit: number,
): Promise<PlayedGame[]> {
  const query = manager
    .createQueryBuilder(GameEntity, 'game')
    .leftJoin(ResultEntity, 'result', 'result.gameId = game.id')
    .select('game.id', 'id')
    .addSelect('game.version', 'version')
    .addSelect('ARRAY(SELECT player_id FROM game_seats WHERE game_id = game.id)', 'players')
    .where({ status: In(['ended', 'settled', 'void']) })
    .andWhere('game.hasMoves')
    .andWhere(`(game.kind = 'online' OR game.view ->> 'ending' IS NOT NULL)`)
    .andWhere(game ? { id: game } : 'NOT game.withdrawn AND result.copyOf IS NULL')
    .orderBy('game.listedAt', 'DESC')
    .limit(limit);
  if (players) {
    const isSeated = 'seat.gameId = game.id AND seat.playerId = ANY(:players)';
    query.innerJoin(GameSeatEntity, 'seat', isSeated, { players });
  }
  if (tournament) query.andWhere(`game.view -> 'origin' ->> 'id' = :tournament`, { tournament });
  if (from) query.andWhere(`${DAY} >= :from`, { from });
  if (to) query.andWhere(`${DAY} <= :to`, { to });
  return rowsOf(query, playedGameSchema);
}

/** Whether an online game that is under way stands at one of these boards. */
export function isAnyBoardInPlay(
  manager: EntityManager,
  boards: readonly Board[],
): Promise<boolean> {
  return manager
    .createQueryBuilder(GameEntity, 'game')
    .where({ status: 'playing', kind: 'online' })
    .andWhere(`CAST(game.view -> 'board' AS jsonb) = ANY(CAST(:boards AS jsonb[]))`, {
      boards: boards.map((board) => JSON.stringify(boardRows(board))),
    })
    .getExists();
}
