import type { Projection } from '@istaka/event-store';
import { isLive, isRated, statusOf, type GameEvent, type GameState } from '@istaka/rules';
import { DAY_MS, deletesBy, insertsInto, upsertsInto } from '../platform/index.js';
import { projectGame } from './game-view.js';
import { GAME } from './game.aggregate.js';
import { GameEntity, GameSeatEntity } from './game.entity.js';
import { stubOf } from './stored-views.js';

const GAMES = upsertsInto(GameEntity);
const GAME_SEATS = insertsInto(GameSeatEntity);
const LEFT_SEATS = deletesBy(GameSeatEntity, ['gameId', 'playerId']);

type ViewColumns = Pick<GameEntity, 'view' | 'racks'> & { readonly deadline: string | null };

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

function viewColumns(id: string, state: GameState): ViewColumns {
  const stub = stubOf(state);
  if (stub) return { view: stub, racks: null, deadline: null };
  const { view, racks } = projectGame(id, state);
  const { rulesVersion, botLevel } = state.setup;
  return { view: { ...view, rulesVersion, botLevel }, racks, deadline: view.deadline };
}

export const GAMES_PROJECTION: Projection<GameState, GameEvent> = {
  name: 'games',
  version: 2,
  servesVersionsFrom: 1,
  aggregate: GAME,
  readModels: [
    { table: GAMES, streamColumn: 'id' },
    { table: GAME_SEATS, streamColumn: 'game_id' },
  ],
  project(id, state, events) {
    const { view, racks, deadline } = viewColumns(id, state);
    const { version, createdAt } = state;
    const listedAt = listingTime(state, createdAt);
    const game = GAMES.row({
      id,
      version,
      kind: state.setup.kind,
      status: statusOf(state),
      rated: isRated(state),
      hasMoves: state.turns > 0,
      withdrawn: state.voided === 'withdrawn',
      createdAt,
      listedAt,
      awaiting: awaitedPlayers(state),
      deadline,
      view,
      racks,
    });
    const { seated, unseated } = seatChanges(state, events);
    return [
      game,
      ...seated.map((playerId) => GAME_SEATS.row({ gameId: id, playerId, listedAt })),
      ...unseated.map((playerId) => LEFT_SEATS.row({ gameId: id, playerId })),
    ];
  },
};
