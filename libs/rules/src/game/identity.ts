// One game's rules cannot see another game, so finding copies is the service's work.
import { refuse, type Refusal } from '../outcome.js';
import type { Draft } from './draft.js';
import type { IdentityEvent } from './events.js';
import { isCalledOff, mayCount } from './state.js';

function emitOnResult(draft: Draft, event: IdentityEvent, changes: boolean): Refusal | null {
  if (isCalledOff(draft.state)) return refuse('already-void');
  if (!draft.state.settlement) return refuse('game-not-ended');
  if (changes) draft.emit(event);
  return null;
}

export function markCopy(draft: Draft, of: string): Refusal | null {
  return emitOnResult(draft, { type: 'CopyMarked', data: { of } }, draft.state.copyOf !== of);
}

export function unmarkCopy(draft: Draft): Refusal | null {
  return emitOnResult(draft, { type: 'CopyUnmarked', data: {} }, draft.state.copyOf !== null);
}

export function setApart(draft: Draft, others: readonly string[]): Refusal | null {
  const from = others.filter((id) => !draft.state.apartFrom.includes(id));
  return emitOnResult(draft, { type: 'GameSetApart', data: { from } }, from.length > 0);
}

/** Istaka 0.1.0 had no mark for a tournament's copy of a game, and created it unrated instead. */
export function makeRated(draft: Draft): Refusal | null {
  const { rated, origin } = draft.state.setup;
  if (origin?.kind !== 'tournament' || !draft.state.copyOf) return refuse('not-a-copy');
  return emitOnResult(draft, { type: 'GameMadeRated', data: {} }, !rated);
}

/** The result stands, and moves no rating while one of its players is disqualified on those terms. */
export function annulRating(draft: Draft, annulled: boolean): Refusal | null {
  const { state } = draft;
  if (!mayCount(state)) return refuse(state.voided ? 'already-void' : 'game-not-ended');
  const type = annulled ? 'RatingAnnulled' : 'RatingRestored';
  if (state.ratingAnnulled !== annulled) draft.emit({ type, data: {} });
  return null;
}

/** Mends a wrong match of name and person. Online, the players made their own moves. */
export function reassignSeat(
  draft: Draft,
  seat: number,
  playerId: string,
  reasonHash: string,
): Refusal | null {
  const { kind, players } = draft.state.setup;
  if (kind === 'online') return refuse('played-online');
  if (seat >= players.length) return refuse('no-such-seat');
  if (players.includes(playerId)) return refuse('duplicate-player');
  return emitOnResult(
    draft,
    { type: 'SeatReassigned', data: { seat, playerId, reasonHash } },
    true,
  );
}
