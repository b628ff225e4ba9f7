// What higher modules may ask about the games that are stored.
import type { PublicGame } from '@istaka/contracts';
import type { GameStatus } from '@istaka/rules';
import { ArrayContains, In, Not, Raw, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { SharedStream, rowsOf } from '../platform/index.js';
import { GAME } from './game.aggregate.js';
import { GameEntity, GameSeatEntity } from './game.entity.js';
import { viewsOf } from './stored-views.js';

const LIVE = In<GameStatus>(['waiting', 'playing']);

function gamesOf(manager: EntityManager, ids: readonly string[]): SelectQueryBuilder<GameEntity> {
  return manager
    .createQueryBuilder(GameEntity, 'game')
    .innerJoin(GameSeatEntity, 'seat', 'seat.gameId = game.id AND seat.playerId = ANY(:ids)', {
      ids,
    });
}

function gamesBetween(
  manager: EntityManager,
  some: readonly string[],
  others: readonly string[],
): SelectQueryBuilder<GameEntity> {
  return gamesOf(manager, some).innerJoin(
    GameSeatEntity,
    'other',
    'other.gameId = game.id AND other.playerId = ANY(:others) AND other.playerId <> seat.playerId',
    { others },
  );
}

export function areInLiveOnlineGame(
  manager: EntityManager,
  one: string,
  other: string,
): Promise<boolean> {
  return gamesBetween(manager, [one], [other]).where({ status: LIVE, kind: 'online' }).getExists();
}

export function haveMet(
  manager: EntityManager,
  some: string[],
  others: string[],
): Promise<boolean> {
  return gamesBetween(manager, some, others)
    .where({ status: Not('void') })
    .getExists();
}

export function playsWithHiddenTiles(manager: EntityManager, playerId: string): Promise<boolean> {
  return gamesOf(manager, [playerId])
    .where([
      { status: LIVE, kind: Not('score-only') },
      { status: LIVE, hasMoves: true },
    ])
    .getExists();
}

export function countLiveGames(manager: EntityManager, playerId: string): Promise<number> {
  return gamesOf(manager, [playerId]).where({ status: LIVE }).getCount();
}

export async function liveOnlineGameIds(manager: EntityManager): Promise<string[]> {
  const games = await manager.find(GameEntity, {
    select: { id: true },
    where: { status: LIVE, kind: 'online' },
  });
  return games.map(({ id }) => id);
}

/** Whether this player is in a game that somebody has yet to join. */
export function isInWaitingGame(manager: EntityManager, playerId: string): Promise<boolean> {
  return gamesOf(manager, [playerId]).where({ status: 'waiting' }).getExists();
}

/** The games that wait for this player to join or to open them, newest first. */
export async function gamesToComeTo(
  manager: EntityManager,
  playerId: string,
  take: number,
): Promise<PublicGame[]> {
  const awaiting = ArrayContains([playerId]);
  const view = Raw(
    (json) => `(${json} -> 'opening' -> 'awaited')::jsonb @> to_jsonb(:playerId::text)`,
    {
      playerId,
    },
  );
  const games = await manager.find(GameEntity, {
    where: [
      { status: 'waiting', awaiting },
      { status: 'playing', awaiting, view },
    ],
    order: { createdAt: 'DESC' },
    take,
  });
  return viewsOf(manager, games);
}

export function countUnsettledGames(manager: EntityManager): Promise<number> {
  return manager.countBy(GameEntity, { status: 'ended' });
}

/** The games in the log, and those that the read model lacks or lags behind on. It reads them all. */
export async function countGames(
  manager: EntityManager,
): Promise<{ games: number; outOfStep: number }> {
  const streams = manager
    .createQueryBuilder(SharedStream, 'stream')
    .leftJoin(GameEntity, 'game', 'game.id = stream.id')
    .select('count(*)::integer', 'games')
    .addSelect(
      'count(*) FILTER (WHERE game.version IS DISTINCT FROM stream.version)::integer',
      'outOfStep',
    )
    .where({ kind: GAME.kind });
  const [counts] = await rowsOf(streams, z.object({ games: z.int(), outOfStep: z.int() }));
  return counts ?? { games: 0, outOfStep: 0 };
}
