import type { Projection } from '@istaka/event-store';
import { isLive, statusOf, type GameEvent, type GameState } from '@istaka/rules';
import { deletesBy, insertsInto, upsertsInto } from '../platform/index.js';
import { projectGame } from './game-view.js';
import { GAME } from './game.aggregate.js';
import { GameEntity, GameSeatEntity } from './game.entity.js';

const GAMES = upsertsInto(GameEntity);
const GAME_SEATS = insertsInto(GameSeatEntity);
const LEFT_SEATS = deletesBy(GameSeatEntity, ['gameId', 'playerId']);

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
      : state.seats.filter(
          (_, seat) => isLive(state) && (seat === state.toMove || state.unopened.includes(seat)),
        );
  return awaited.map((seat) => seat.playerId);
}

/** Who has come into the game by these events, and who is no longer in it. */
export function seatChanges(
  { setup: { players }, earlierResults }: GameState,
  events: readonly GameEvent[],
): { seated: readonly string[]; unseated: readonly string[] } {
  if (events[0]?.type === 'GameCreated') return { seated: players, unseated: [] };
  const seated = events.flatMap(({ type, data }) =>
    type === 'SeatReassigned' ? data.playerId : [],
  );
  const earlier = seated.length > 0 ? earlierResults.flatMap((result) => result.players) : [];
  return { seated, unseated: earlier.filter((id) => !players.includes(id)) };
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
    const { rulesVersion, botLevel } = state.setup;
    const view = { ...shown, rulesVersion, botLevel };
    const { version, kind, status, rated, deadline, createdAt } = view;
    const listedAt = listingTime(state, createdAt);
    const listing = {
      createdAt,
      listedAt,
      hasMoves: state.turns > 0,
      withdrawn: state.voided === 'withdrawn',
      awaiting: awaitedPlayers(state),
    };
    const { seated, unseated } = seatChanges(state, events);
    return [
      GAMES.row({ id, version, kind, status, rated, deadline, view, racks, ...listing }),
      ...seated.map((playerId) => GAME_SEATS.row({ gameId: id, playerId, listedAt })),
      ...unseated.map((playerId) => LEFT_SEATS.row({ gameId: id, playerId })),
    ];
  },
};
