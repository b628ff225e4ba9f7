import type { Reaction, RowChange } from '@istaka/event-store';
import type { GameEvent, GameState } from '@istaka/rules';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import {
  GAME,
  SharedResult,
  SharedSeat,
  areGamesUnchecked,
  changesResult,
  isBulkChange,
  resultsFoundBy,
  type ResultOrder,
} from '../games/index.js';
import { JobDefinition, insertsInto } from '../platform/index.js';
import { StaleRatingEntity } from './rating.entity.js';

export const RATE_GAMES = new JobDefinition('rate-games', { name: 'ratings', concurrency: 1 });

const STALE_RATINGS = insertsInto(StaleRatingEntity, ['playedOn', 'recordingNumber']);

export function areRatingsStale(manager: EntityManager): Promise<boolean> {
  return manager.exists(StaleRatingEntity);
}

/** In this order, since checking a game may be what makes them stale. */
export async function areRatingsPending(manager: EntityManager): Promise<boolean> {
  return (await areGamesUnchecked(manager)) || areRatingsStale(manager);
}

/** The rows that have ratings worked out again from this point on. */
function reratingFrom(order: ResultOrder): RowChange[] {
  return [STALE_RATINGS.row(order), RATE_GAMES.request({})];
}

async function reratingFromFirst(results: SelectQueryBuilder<SharedResult>): Promise<RowChange[]> {
  const first = await results
    .select(['result.gameId', 'result.playedOn', 'result.recordingNumber'])
    .orderBy({ 'result.playedOn': 'ASC', 'result.recordingNumber': 'ASC' })
    .limit(1)
    .getOne();
  return first ? reratingFrom(first) : [];
}

/** From the first rated game of any of these ids. */
export function reratingOfPlayers(
  manager: EntityManager,
  ids: readonly string[],
): Promise<RowChange[]> {
  const onSeat = 'seat.gameId = result.gameId AND seat.playerId = ANY(:ids)';
  const results = manager.createQueryBuilder(SharedResult, 'result');
  return reratingFromFirst(
    results.innerJoin(SharedSeat, 'seat', onSeat, { ids }).where({ rated: true }),
  );
}

/** From the first game of an import. */
export function reratingOfImport(manager: EntityManager, originId: string): Promise<RowChange[]> {
  return reratingFromFirst(manager.createQueryBuilder(SharedResult, 'result').where({ originId }));
}

/** From the first game that an import found stored, which its withdrawal may have voided. */
export function reratingOfGamesFoundBy(
  manager: EntityManager,
  importId: string,
): Promise<RowChange[]> {
  return reratingFromFirst(resultsFoundBy(manager, importId).where({ void: true }));
}

export const RATE_CHANGED_RESULTS: Reaction<GameState, GameEvent> = {
  aggregate: GAME,
  react(_, state, events) {
    const { setup, ending, settlement } = state;
    if (!setup.rated || !ending || !settlement || !events.some(changesResult)) return [];
    return isBulkChange(state, events) ? [] : reratingFrom(ending);
  },
};
