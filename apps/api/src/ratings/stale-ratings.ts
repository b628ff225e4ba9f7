import type { Reaction, RowChange } from '@istaka/event-store';
import { inRatingOrder, type RatingRules, type RatingRulesEvent } from '@istaka/rating';
import type { GameEvent, GameState } from '@istaka/rules';
import { Any, type EntityManager, type SelectQueryBuilder } from 'typeorm';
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
import { aliasesAmong, aliasesInto } from '../people/index.js';
import { JobDefinition, insertsInto } from '../platform/index.js';
import { THE_BEGINNING, startOf } from './rated-results.js';
import { StaleRatingEntity } from './rating.entity.js';
import { RATING_RULES } from './rules/rating-rules.aggregate.js';

export const RATE_GAMES = new JobDefinition('rate-games', { name: 'ratings', concurrency: 1 });

const STALE_RATINGS = insertsInto(StaleRatingEntity, ['playedOn', 'recordingNumber']);
const STALE_PLAYERS = insertsInto(StaleRatingEntity, ['playedOn', 'recordingNumber', 'playerId']);
const STALE_ORIGINS = insertsInto(StaleRatingEntity, ['playedOn', 'recordingNumber', 'originId']);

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

function firstOf(results: SelectQueryBuilder<SharedResult>): Promise<ResultOrder | null> {
  return results
    .select(['result.gameId', 'result.playedOn', 'result.recordingNumber'])
    .orderBy({ 'result.playedOn': 'ASC', 'result.recordingNumber': 'ASC' })
    .limit(1)
    .getOne();
}

async function reratingFromFirst(results: SelectQueryBuilder<SharedResult>): Promise<RowChange[]> {
  const first = await firstOf(results);
  return first ? reratingFrom(first) : [];
}

function ratedResultsOf(
  manager: EntityManager,
  ids: readonly string[],
): SelectQueryBuilder<SharedResult> {
  const onSeat = 'seat.gameId = result.gameId AND seat.playerId = ANY(:ids)';
  const results = manager.createQueryBuilder(SharedResult, 'result');
  return results.innerJoin(SharedSeat, 'seat', onSeat, { ids }).where({ rated: true });
}

function resultsFrom(
  manager: EntityManager,
  originIds: readonly string[],
): SelectQueryBuilder<SharedResult> {
  return manager.createQueryBuilder(SharedResult, 'result').where({ originId: Any(originIds) });
}

/** Under any of their ids. */
export async function firstGameOfPeople(
  manager: EntityManager,
  ids: readonly string[],
): Promise<ResultOrder | null> {
  if (ids.length === 0) return null;
  const people = [...ids, ...(await aliasesAmong(manager, ids)).values()];
  const merged = await aliasesInto(manager, people);
  return firstOf(ratedResultsOf(manager, [...people, ...merged.keys()]));
}

/**
 * The earliest. Marks that are committed later stay for the next job. A first game is looked for
 * only now, since the writer of a mark cannot see a game that is being stored beside it.
 */
export async function takeStalePoint(manager: EntityManager): Promise<ResultOrder | null> {
  const marks = await manager.find(StaleRatingEntity);
  await manager.delete(StaleRatingEntity, { id: Any(marks.map(({ id }) => id)) });
  const originIds = marks.flatMap(({ originId }) => originId ?? []);
  const points = [
    ...marks.filter(({ playerId, originId }) => !playerId && !originId),
    await firstGameOfPeople(
      manager,
      marks.flatMap(({ playerId }) => playerId ?? []),
    ),
    originIds.length > 0 ? await firstOf(resultsFrom(manager, originIds)) : null,
  ];
  return points.filter((point) => point !== null).sort(inRatingOrder)[0] ?? null;
}

/** From the first game of either player, since an initial rating of one reaches the other's games. */
export function reratingOfMerge(_: EntityManager, ids: readonly string[]): Promise<RowChange[]> {
  const marks = ids.map((playerId) => STALE_PLAYERS.row({ ...THE_BEGINNING, playerId }));
  return Promise.resolve([...marks, RATE_GAMES.request({})]);
}

/** From the first game of an import. */
export function reratingOfImport(manager: EntityManager, originId: string): Promise<RowChange[]> {
  return reratingFromFirst(resultsFrom(manager, [originId]));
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

function marksOf({ type, data }: RatingRulesEvent): RowChange[] {
  switch (type) {
    case 'PolicySet':
      return [STALE_RATINGS.row(startOf(data.from))];
    case 'InitialRatingsGiven':
      return data.ratings.map(({ playerId }) => STALE_PLAYERS.row({ ...THE_BEGINNING, playerId }));
    case 'PoolChosen':
      return [STALE_ORIGINS.row({ ...THE_BEGINNING, originId: data.originId })];
  }
}

export const RATE_BY_CHANGED_RULES: Reaction<RatingRules, RatingRulesEvent> = {
  aggregate: RATING_RULES,
  react(_, __, events) {
    // The first event states the policy that ratings have followed all along.
    const marks = events.filter(({ version }) => version > 1).flatMap(marksOf);
    return marks.length > 0 ? [...marks, RATE_GAMES.request({})] : [];
  },
};
