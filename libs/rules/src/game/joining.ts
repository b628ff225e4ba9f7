import { refuse, type Refusal } from '../outcome.js';
import { isOverdue } from './clock.js';
import { deal } from './dealing.js';
import type { Draft } from './draft.js';
import { seatAt, statusOf } from './state.js';

export function join(draft: Draft, seat: number, entropy: string | null): Refusal | null {
  if (seatAt(draft.state, seat).joined) return refuse('already-joined');
  if (statusOf(draft.state) !== 'waiting' || isOverdue(draft.state, draft.now)) {
    return refuse('game-not-waiting');
  }
  draft.emit({ type: 'PlayerJoined', data: { seat, entropy } });
  if (draft.state.seats.every((each) => each.joined)) deal(draft);
  return null;
}
