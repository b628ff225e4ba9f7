import type { Projection } from '@istaka/event-store';
import { bestPlaysOf, type GameEvent, type GameState } from '@istaka/rules';
import { GAME, seatChanges } from '../../games/index.js';
import { deletesBy, upsertsInto } from '../../platform/index.js';
import { BestPlayEntity } from './best-play.entity.js';

const BEST_PLAYS = upsertsInto(BestPlayEntity);
const LOST_PLAYS = deletesBy(BestPlayEntity, ['gameId', 'playerId']);

const CHANGES: readonly GameEvent['type'][] = [
  'GameEnded',
  'RulingMade',
  'EntryRecorded',
  'EntryStruck',
  'SeatReassigned',
];

export const BEST_PLAYS_PROJECTION: Projection<GameState, GameEvent> = {
  name: 'best-plays',
  version: 1,
  aggregate: GAME,
  readModels: [{ table: BEST_PLAYS, streamColumn: 'game_id' }],
  project(gameId, state, events) {
    const everHadMoves = state.turns > 0 || events.some(({ type }) => type === 'EntryStruck');
    if (!state.ending || !everHadMoves || !events.some(({ type }) => CHANGES.includes(type)))
      return [];
    const plays = bestPlaysOf(state);
    const rows = state.setup.players.map((playerId, seat) =>
      BEST_PLAYS.row({ gameId, playerId, ...(plays[seat] ?? { word: null, score: 0, turn: 0 }) }),
    );
    const { unseated } = seatChanges(state, events);
    return [...rows, ...unseated.map((playerId) => LOST_PLAYS.row({ gameId, playerId }))];
  },
};
