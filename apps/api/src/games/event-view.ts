import type { GameEventView, Replay } from '@istaka/contracts';
import type { StoredStream } from '@istaka/event-store';
import { isOver, timelineOf, type GameEvent, type GameState, type Step } from '@istaka/rules';
import { gameFor, projectGame } from './game-view.js';

export type StoredGame = StoredStream<GameEvent>;

/** Whose hidden tiles a reader is shown. */
export type Sight =
  | { readonly of: 'everyone' }
  | { readonly of: 'seat'; readonly seat: number }
  | { readonly of: 'nobody' };

export function sightOf(viewerId: string | null, state: GameState): Sight {
  if (isOver(state)) return { of: 'everyone' };
  const seat = state.seats.findIndex(({ playerId }) => playerId === viewerId);
  return seat < 0 ? { of: 'nobody' } : { of: 'seat', seat };
}

function sees(sight: Sight, seat: number | null): boolean {
  return sight.of === 'everyone' || (sight.of === 'seat' && sight.seat === seat);
}

/** An allow-list: a sealed part of any other event stays hidden until the game is over. */
function mayUnseal(sight: Sight, event: GameEvent): boolean {
  switch (event.type) {
    case 'TilesDrawn':
      return event.data.purpose === 'start' || sees(sight, event.data.seat);
    case 'TilesExchanged':
    case 'EntryRecorded':
      return sees(sight, event.data.seat);
    case 'DisputeOpened':
    case 'RulingMade':
      return sight.of !== 'nobody';
    default:
      return sight.of === 'everyone';
  }
}

export function eventsFor(sight: Sight, { events, chain }: StoredGame): GameEventView[] {
  return events.map((event, at) => {
    const { version, type, time, actor, data, sealed } = event;
    const { hash = '', commitment = null } = chain[at] ?? {};
    const open = { version, type, time, actor, data: { ...data }, commitment, hash };
    return sealed && mayUnseal(sight, event) ? { ...open, sealed: { ...sealed } } : open;
  });
}

function stepFor(sight: Sight, { turn, seat, action, racks, board, bagCount, scores }: Step): Step {
  const hidesTiles = action.kind === 'exchange' && !sees(sight, seat);
  return {
    turn,
    seat,
    action: hidesTiles ? { kind: 'exchange', count: action.count, tiles: null } : action,
    racks: racks.map((rack, owner) => (sees(sight, owner) ? rack : null)),
    board,
    bagCount,
    scores,
  };
}

export function replayFor(
  viewerId: string | null,
  sight: Sight,
  stored: StoredGame,
  state: GameState,
): Omit<Replay, 'names'> {
  return {
    game: gameFor(viewerId, projectGame(stored.id, state), stored.receipt),
    steps: timelineOf(stored.events).map((step) => stepFor(sight, step)),
  };
}
