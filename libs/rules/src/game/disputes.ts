import { refuse, type Refusal } from '../outcome.js';
import { minutesToMs } from './clock.js';
import type { DisputeFiling, DisputeNote } from './commands.js';
import type { Draft } from './draft.js';
import type { DisputeState, GameState } from './state.js';

// Each of these events takes a version, so without a cap one player could crowd out another's move.
const MAX_OPEN_DISPUTES_A_PERSON = 5;
const MAX_NOTES_A_DISPUTE = 40;

export function awaitsRuling(dispute: DisputeState): boolean {
  return dispute.stage === 'open' || dispute.stage === 'appealed';
}

/** Until when a player may open a dispute. Null while the game has not ended. */
export function disputeDeadlineOf(state: GameState): number | null {
  if (!state.ending) return null;
  return Date.parse(state.ending.time) + minutesToMs(state.setup.rules.disputeHours * 60);
}

export function openDispute(draft: Draft, filing: DisputeFiling): Refusal | null {
  const { state, now } = draft;
  const { actor } = draft.context;
  if (!state.started) return refuse('game-not-started');
  if (state.voided) return refuse('already-void');
  // The deadline binds players only: an official may find a fault at any time.
  const byPlayer = actor !== null && state.setup.players.includes(actor);
  if (byPlayer && now > (disputeDeadlineOf(state) ?? Infinity)) return refuse('dispute-too-late');
  // One past the last turn is the turn under way, which is where a refused word belongs.
  if (filing.turn !== null && filing.turn > state.turns + 1) return refuse('no-such-turn');
  if (state.disputes.some(({ id }) => id === filing.disputeId)) return refuse('dispute-closed');
  const own = state.disputes.filter((each) => each.openedBy === actor && each.stage === 'open');
  if (own.length >= MAX_OPEN_DISPUTES_A_PERSON) return refuse('too-many-disputes');

  const { word, ...data } = filing;
  draft.emit({ type: 'DisputeOpened', data, sealed: { word } });
  return null;
}

export function noteDispute(draft: Draft, note: DisputeNote): Refusal | null {
  const dispute = draft.state.disputes.find(({ id }) => id === note.disputeId);
  if (!dispute) return refuse('no-such-dispute');
  if (note.kind === 'appeal') {
    if (dispute.stage === 'open') return refuse('not-ruled-yet');
    if (dispute.stage !== 'ruled') return refuse('already-appealed');
  } else {
    if (!awaitsRuling(dispute)) return refuse('dispute-closed');
    if (dispute.notes.length >= MAX_NOTES_A_DISPUTE) return refuse('too-many-notes');
  }
  draft.emit({ type: 'DisputeNoted', data: note });
  return null;
}
