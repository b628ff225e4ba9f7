import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { Reaction, RowChange } from '@istaka/event-store';
import { deadlineOf, statusOf, type GameEvent, type GameState } from '@istaka/rules';
import { In, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { JobDefinition, SWEEP_LIMIT, type QueueDefinition } from '../platform/index.js';
import { GAME } from './game.aggregate.js';
import { GameEntity } from './game.entity.js';
import { awaitedPlayers } from './games.projection.js';

export interface GameJob {
  readonly gameId: string;
}

/** For the short jobs that players wait for. */
export const GAMES_QUEUE: QueueDefinition = { name: 'games', concurrency: 4 };

export const SETTLE_GAME = new JobDefinition<GameJob>('settle-game', GAMES_QUEUE, 20);
export const ENFORCE_DEADLINE = new JobDefinition<GameJob>('enforce-deadline', GAMES_QUEUE);
export const PLAY_BOT_TURN = new JobDefinition<GameJob>('play-bot-turn', GAMES_QUEUE);
/** On a queue of its own, since a search takes far longer than the jobs above. */
export const SOLVE_BOT_TURN = new JobDefinition<GameJob>('solve-bot-turn', {
  name: 'bots',
  concurrency: 1,
});

export const BEAT_MS = 1000;
/** A later deadline gets its delayed job from the sweeper as it nears, which most never do. */
export const NEAR_DEADLINE_MS = 15_000;

/** A timeout is decided only after a heartbeat has passed the deadline. */
export function timeToEnforce(deadline: number): Date {
  return new Date(deadline + 1.25 * BEAT_MS);
}

export const GAME_JOBS: Reaction<GameState, GameEvent> = {
  aggregate: GAME,
  react(gameId, state) {
    const jobs: RowChange[] = [];
    if (statusOf(state) === 'ended') jobs.push(SETTLE_GAME.request({ gameId }));
    if (awaitedPlayers(state).includes(BOT_PLAYER_ID)) jobs.push(PLAY_BOT_TURN.request({ gameId }));
    const deadline = deadlineOf(state) ?? Infinity;
    if (deadline - state.timer.since < NEAR_DEADLINE_MS)
      jobs.push(ENFORCE_DEADLINE.request({ gameId }, timeToEnforce(deadline)));
    return jobs;
  },
};

/** For the sweeper, the nearest deadline first. It reads only the index of unsettled games. */
export function unsettledGames(
  manager: EntityManager,
  where: FindOptionsWhere<GameEntity>,
): Promise<Pick<GameEntity, 'id' | 'deadline'>[]> {
  return manager.find(GameEntity, {
    select: { id: true, deadline: true },
    where: { status: In(['waiting', 'playing', 'ended']), ...where },
    order: { deadline: 'ASC' },
    take: SWEEP_LIMIT,
  });
}

export function areGamesUnsettled(manager: EntityManager): Promise<boolean> {
  return manager.existsBy(GameEntity, { status: 'ended' });
}
