import type { Projection } from '@istaka/event-store';
import { isLive, statusOf, type GameEvent, type GameState } from '@istaka/rules';
import { insertsInto, upsertsInto } from '../platform/index.js';
import { projectGame } from './game-view.js';
import { GAME } from './game.aggregate.js';
import { GameEntity, GameSeatEntity } from './game.entity.js';

const GAMES = upsertsInto(GameEntity);
const GAME_SEATS = insertsInto(GameSeatEntity);

const DAY_MS = 24 * 60 * 60_000;

/** Imported games are created all at once, so they are listed by their day, and then by their row. */
function listingTime({ setup, ending }: GameState, createdAt: string): string {
  if (setup.origin?.kind !== 'import' || !ending) return createdAt;
  return new Date(Date.parse(ending.playedOn) + (ending.recordingNumber % DAY_MS)).toISOString();
}

export function awaitedPlayers(state: GameState): string[] {
  const awaited =
    statusOf(state) === 'waiting'
      ? state.seats.filter((seat) => !seat.joined)
      : state.seats.filter((_, seat) => isLive(state) && seat === state.toMove);
  return awaited.map((seat) => seat.playerId);
}

export const GAMES_PROJECTION: Projection<GameState, GameEvent> = {
  name: 'games',
  version: 1,
  aggregate: GAME,
  readModels: [
    { table: GAMES, streamColumn: 'id' },
    { table: GAME_SEATS, streamColumn: 'game_id' },
  ],
  project(id, state, events) {
    const { view: shown, racks } = projectGame(id, state);
    const view = { ...shown, rulesVersion: state.setup.rulesVersion };
    const { version, kind, status, rated, deadline, createdAt } = view;
    const listedAt = listingTime(state, createdAt);
    const listing = {
      createdAt,
      listedAt,
      hasMoves: state.turns > 0,
      awaiting: awaitedPlayers(state),
    };
    const seated = events[0]?.type === 'GameCreated' ? state.setup.players : [];
    return [
      GAMES.row({ id, version, kind, status, rated, deadline, view, racks, ...listing }),
      ...seated.map((playerId) => GAME_SEATS.row({ gameId: id, playerId, listedAt })),
    ];
  },
};
