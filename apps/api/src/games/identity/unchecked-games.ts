import type { Reaction, RowChange } from '@istaka/event-store';
import type { GameEvent, GameState } from '@istaka/rules';
import type { EntityManager } from 'typeorm';
import { BULK_QUEUE, JobDefinition, insertsInto } from '../../platform/index.js';
import { GAME } from '../game.aggregate.js';
import { changesResult, isBulkChange } from '../results/results.projection.js';
import { UncheckedGamesEntity } from './identity.entity.js';

export const CHECK_COPIES = new JobDefinition('check-copies', BULK_QUEUE);

const UNCHECKED = insertsInto(UncheckedGamesEntity, ['gameId', 'playerId']);

export function areGamesUnchecked(manager: EntityManager): Promise<boolean> {
  return manager.exists(UncheckedGamesEntity);
}

/** Without a job: the sweeper asks for one, if the writer does not check them itself. */
export function uncheckedGameRow(gameId: string): RowChange {
  return UNCHECKED.row({ gameId, playerId: null });
}

export function checkGamesOfPlayers(_: EntityManager, ids: string[]): Promise<RowChange[]> {
  const rows = ids.map((playerId) => UNCHECKED.row({ gameId: null, playerId }));
  return Promise.resolve([...rows, CHECK_COPIES.request({})]);
}

export const CHECK_CHANGED_RESULTS: Reaction<GameState, GameEvent> = {
  aggregate: GAME,
  react(gameId, state, events) {
    const changes = events.filter(
      (event) =>
        changesResult(event) && event.type !== 'CopyMarked' && event.type !== 'CopyUnmarked',
    );
    if (!state.settlement || changes.length === 0 || isBulkChange(state, events)) return [];
    // Nobody can have written down an online game before it was played.
    const hasJustEnded =
      state.setup.kind === 'online' &&
      state.earlierResults.length === 0 &&
      changes.every(({ type }) => type === 'GameSettled');
    return hasJustEnded ? [] : [uncheckedGameRow(gameId), CHECK_COPIES.request({})];
  },
};
