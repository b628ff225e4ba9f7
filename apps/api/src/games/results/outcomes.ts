import { GAME_STATUSES } from '@istaka/rules';
import { Any, Not, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { rowsOf, type Subquery } from '../../platform/index.js';
import { GameEntity } from '../game.entity.js';
import { SharedResult, SharedSeat } from '../shared.view.js';
import { ResultEntity } from './result.entity.js';

const outcomeSchema = z.object({
  id: z.string(),
  status: z.enum(GAME_STATUSES),
  scores: z.array(z.int()).nullable(),
  places: z.array(z.int()).nullable(),
  /** Of a game that not everybody joined in time, and null for any other. */
  lapsedSeats: z.array(z.object({ joined: z.boolean() })).nullable(),
  /** It is at a real board, and has no move, dispute or result yet. */
  isBlank: z.boolean(),
});

export type GameOutcome = z.infer<typeof outcomeSchema>;

/** How these games stand. Those that wait for players, or do not exist, are left out. */
export function outcomesOf(manager: EntityManager, ids: readonly string[]): Promise<GameOutcome[]> {
  const games = manager
    .createQueryBuilder(GameEntity, 'game')
    .leftJoin(ResultEntity, 'result', 'result.gameId = game.id')
    .select(['id', 'status', 'scores', 'places'])
    .addSelect(
      `CASE WHEN status = 'void' AND view ->> 'voidReason' = 'lapsed' THEN view -> 'seats' END`,
      'lapsedSeats',
    )
    .addSelect(
      `CASE WHEN status = 'playing' AND kind <> 'online' AND NOT has_moves
        THEN view -> 'disputes' ->> 'total' = '0' ELSE false END`,
      'isBlank',
    )
    .where({ id: Any(ids), status: Not('waiting') });
  return rowsOf(games, outcomeSchema);
}

export async function resultsHeldBy(
  manager: EntityManager,
  ids: string[],
): Promise<{ games: number; outsideTournaments: boolean }> {
  const results = await manager
    .createQueryBuilder(SharedResult, 'result')
    .select(['result.gameId', 'result.originKind', 'result.copyOf'])
    .innerJoin(SharedSeat, 'seat', 'seat.gameId = result.gameId AND seat.playerId = ANY(:ids)', {
      ids,
    })
    .where({ void: false })
    .getMany();
  const outsideTournaments = results.some(({ originKind }) => originKind !== 'tournament');
  return { games: results.filter(({ copyOf }) => !copyOf).length, outsideTournaments };
}

/**
 * A mark for each game in the parameter `gameIds`, at a fraction of the cost of `outcomesOf`. It
 * changes whenever the outcome might, `isBlank` aside. A move does not change it.
 */
export const outcomeMarks: Subquery = (query) =>
  query
    .select(
      `string_agg(coalesce(CASE status WHEN 'playing' THEN '0' ELSE version::text END, ''), ',' ORDER BY place)`,
    )
    .from(
      '(SELECT * FROM unnest(CAST(:gameIds AS uuid[])) WITH ORDINALITY AS ids (id, place))',
      'asked',
    )
    .leftJoin(GameEntity, 'game', 'game.id = asked.id');

/** What `outcomeMarks` gave for these games, by id. */
export function marksByGame(ids: readonly string[], marks: string | null): Map<string, string> {
  const each = marks?.split(',') ?? [];
  return new Map(ids.map((id, at) => [id, each[at] ?? '']));
}
