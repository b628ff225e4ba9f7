import type { Reaction, RowChange } from '@istaka/event-store';
import type { GameEvent, GameState } from '@istaka/rules';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { GAME, SharedResult, SharedSeat, changesResult, type ResultOrder } from '../games/index.js';
import { JobDefinition, insertsInto } from '../platform/index.js';
import { StaleRatingEntity } from './rating.entity.js';

export const RATE_GAMES = new JobDefinition('rate-games', { name: 'ratings', concurrency: 1 });

const STALE_RATINGS = insertsInto(StaleRatingEntity, ['playedOn', 'recordingNumber']);

export function areRatingsPending(manager: EntityManager): Promise<boolean> {
  return manager.exists(StaleRatingEntity);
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

function isBulkChange({ type, data }: GameEvent): boolean {
  return type === 'GameCreated' || (type === 'GameVoided' && data.reason === 'withdrawn');
}

export const RATE_CHANGED_RESULTS: Reaction<GameState, GameEvent> = {
  aggregate: GAME,
  react(_, { setup, ending, settlement }, events) {
    if (!setup.rated || !ending || !settlement || !events.some(changesResult)) return [];
    // An import asks for ratings once, when all its games are in or out.
    if (setup.origin?.kind === 'import' && events.some(isBulkChange)) return [];
    return reratingFrom(ending);
  },
};
