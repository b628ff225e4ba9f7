import { refuse, type Refusal } from '../outcome.js';
import { isOverdue } from './clock.js';
import { deal } from './dealing.js';
import type { Draft } from './draft.js';
import { awaitsOpening, seatAt, statusOf, type GameState } from './state.js';

export function join(draft: Draft, seat: number, entropy: string | null): Refusal | null {
  if (seatAt(draft.state, seat).joined) return refuse('already-joined');
  if (statusOf(draft.state) !== 'waiting' || isOverdue(draft.state, draft.now)) {
    return refuse('game-not-waiting');
  }
  draft.emit({ type: 'PlayerJoined', data: { seat, entropy } });
  if (draft.state.seats.every((each) => each.joined)) deal(draft);
  return null;
}

/** The player has the dealt game before them. Where no clock waits for that, it changes nothing. */
export function open(draft: Draft, seat: number): Refusal | null {
  const { state, now } = draft;
  if (!state.started) return refuse('game-not-started');
  if (!awaitsOpening(state) || !state.unopened.includes(seat)) return null;
  if (isOverdue(state, now)) return refuse('game-not-waiting');
  draft.emit({ type: 'GameOpened', data: { seat } });
  return null;
}

/** Whether a move that was chosen at `seen` is one on this position. An opening changes none. */
export function isUnchangedSince({ version, openings }: GameState, seen: number): boolean {
  return version - seen === openings.filter((opening) => opening > seen).length;
}
