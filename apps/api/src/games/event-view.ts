import type { GameEventView, Replay } from '@istaka/contracts';
import type { StoredStream } from '@istaka/event-store';
import { isOver, timelineOf, type GameEvent, type GameState, type Step } from '@istaka/rules';
import { gameFor, projectGame } from './game-view.js';

export type StoredGame = StoredStream<GameEvent>;

/** Whose hidden tiles a reader is shown. */
export type Visibility =
  | { readonly of: 'everyone' }
  | { readonly of: 'seat'; readonly seat: number }
  | { readonly of: 'nobody' };

export function visibilityFor(viewerId: string | null, state: GameState): Visibility {
  if (isOver(state)) return { of: 'everyone' };
  const seat = state.seats.findIndex(({ playerId }) => playerId === viewerId);
  return seat < 0 ? { of: 'nobody' } : { of: 'seat', seat };
}

function sees(visibility: Visibility, seat: number | null): boolean {
  return visibility.of === 'everyone' || (visibility.of === 'seat' && visibility.seat === seat);
}

/** An allow-list: a sealed part of any other event stays hidden until the game is over. */
function mayUnseal(visibility: Visibility, event: GameEvent): boolean {
  switch (event.type) {
    case 'TilesDrawn':
      return event.data.purpose === 'start' || sees(visibility, event.data.seat);
    case 'TilesExchanged':
    case 'EntryRecorded':
      return sees(visibility, event.data.seat);
    case 'DisputeOpened':
    case 'RulingMade':
      return visibility.of !== 'nobody';
    default:
      return visibility.of === 'everyone';
  }
}

export function eventsFor(visibility: Visibility, { events, chain }: StoredGame): GameEventView[] {
  return events.map((event, at) => {
    const { version, type, time, actor, data, sealed } = event;
    const { hash = '', commitment = null } = chain[at] ?? {};
    const open = { version, type, time, actor, data: { ...data }, commitment, hash };
    return sealed && mayUnseal(visibility, event) ? { ...open, sealed: { ...sealed } } : open;
  });
}

function stepFor(
  visibility: Visibility,
  { turn, seat, action, racks, board, bagCount, scores }: Step,
): Step {
  const hidesTiles = action.kind === 'exchange' && !sees(visibility, seat);
  return {
    turn,
    seat,
    action: hidesTiles ? { kind: 'exchange', count: action.count, tiles: null } : action,
    racks: racks.map((rack, owner) => (sees(visibility, owner) ? rack : null)),
    board,
    bagCount,
    scores,
  };
}

const TURNS: readonly Step['action']['kind'][] = ['play', 'pass', 'exchange'];

/** The steps for an audience, who see a step's hidden tiles once `delay` more turns are made. */
export function delayedSteps(stored: StoredGame, state: GameState, delay: number | null): Step[] {
  const steps = timelineOf(stored.events);
  const turns = steps.flatMap(({ action }, at) => (TURNS.includes(action.kind) ? at : []));
  const lastShown = (delay === null ? undefined : turns.at(-delay - 1)) ?? -1;
  return steps.map((step, at) =>
    stepFor({ of: isOver(state) || at <= lastShown ? 'everyone' : 'nobody' }, step),
  );
}

export function replayFor(
  viewerId: string | null,
  visibility: Visibility,
  stored: StoredGame,
  state: GameState,
): Omit<Replay, 'names'> {
  return {
    game: gameFor(viewerId, projectGame(stored.id, state), stored.receipt),
    steps: timelineOf(stored.events).map((step) => stepFor(visibility, step)),
  };
}
