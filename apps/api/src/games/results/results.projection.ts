import type { Projection } from '@istaka/event-store';
import { isRated, type GameEvent, type GameState } from '@istaka/rules';
import { upsertsInto } from '../../platform/index.js';
import { GAME } from '../game.aggregate.js';
import { ResultEntity } from './result.entity.js';
import type { Result } from './result.js';

const RESULTS = upsertsInto(ResultEntity);

export function resultOf(gameId: string, state: GameState): Result | null {
  const { setup, ending, settlement, voided, copyOf } = state;
  if (!ending || !settlement) return null;
  return {
    gameId,
    playedOn: ending.playedOn,
    recordingNumber: ending.recordingNumber,
    rated: isRated(state) && !voided,
    void: voided !== null,
    copyOf,
    originId: setup.origin?.id ?? null,
    online: setup.kind === 'online',
    players: setup.players,
    scores: settlement.seats.map((seat) => seat.score),
    places: settlement.seats.map((seat) => seat.place),
    highScore: Math.max(...settlement.seats.map((seat) => seat.score)),
  };
}

export function identityOf({
  setup,
  copyOf,
  earlierResults,
  apartFrom,
}: GameState): Pick<ResultEntity, 'copyOf' | 'enteredAsRated' | 'earlier' | 'apartFrom'> {
  return {
    copyOf,
    enteredAsRated: setup.rated,
    earlier: earlierResults.length > 0 ? earlierResults : null,
    apartFrom: apartFrom.length > 0 ? apartFrom : null,
  };
}

const CHANGES: ReadonlySet<GameEvent['type']> = new Set([
  'GameSettled',
  'GameVoided',
  'GameReinstated',
  'CopyMarked',
  'CopyUnmarked',
  'GameSetApart',
  'GameMadeRated',
  'RatingAnnulled',
  'RatingRestored',
  'SeatReassigned',
]);

export function changesResult({ type }: GameEvent): boolean {
  return CHANGES.has(type);
}

/** An import asks for what follows from its games once, when all of them are in or out. */
export function isBulkChange({ setup }: GameState, events: readonly GameEvent[]): boolean {
  return (
    setup.origin?.kind === 'import' &&
    events.some(
      ({ type, data }) =>
        type === 'GameCreated' || (type === 'GameVoided' && data.reason === 'withdrawn'),
    )
  );
}

export const RESULTS_PROJECTION: Projection<GameState, GameEvent> = {
  name: 'results',
  version: 2,
  aggregate: GAME,
  readModels: [{ table: RESULTS, streamColumn: 'game_id' }],
  project(id, state, events) {
    const result = events.some(changesResult) && resultOf(id, state);
    return result ? [RESULTS.row(Object.assign(result, identityOf(state)))] : [];
  },
};
