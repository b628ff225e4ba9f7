import type { Projection } from '@istaka/event-store';
import type { GameEvent, GameState } from '@istaka/rules';
import { upsertsInto } from '../../platform/index.js';
import { GAME } from '../game.aggregate.js';
import { ResultEntity } from './result.entity.js';
import type { Result } from './result.js';

const RESULTS = upsertsInto(ResultEntity);

export function resultOf(
  gameId: string,
  { setup, ending, settlement, voided }: GameState,
): Result | null {
  if (!ending || !settlement) return null;
  return {
    gameId,
    playedOn: ending.playedOn,
    recordingNumber: ending.recordingNumber,
    rated: setup.rated && !voided,
    void: voided !== null,
    originId: setup.origin?.id ?? null,
    players: setup.players,
    scores: settlement.seats.map((seat) => seat.score),
    places: settlement.seats.map((seat) => seat.place),
    highScore: Math.max(...settlement.seats.map((seat) => seat.score)),
  };
}

export function changesResult({ type }: GameEvent): boolean {
  return type === 'GameSettled' || type === 'GameVoided' || type === 'GameReinstated';
}

export const RESULTS_PROJECTION: Projection<GameState, GameEvent> = {
  name: 'results',
  version: 1,
  aggregate: GAME,
  readModels: [{ table: RESULTS, streamColumn: 'game_id' }],
  project(id, state, events) {
    const result = events.some(changesResult) && resultOf(id, state);
    return result ? [RESULTS.row(result)] : [];
  },
};
