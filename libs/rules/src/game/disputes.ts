import { refuse, type Refusal } from '../outcome.js';
import { minutesToMs } from './clock.js';
import type { DisputeFiling, DisputeNote } from './commands.js';
import type { Draft } from './draft.js';
import type { NoteKind } from './events.js';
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

/** Until an accusation is upheld, only its parties and referees read it and the answers to it. */
export function isConfidential({ kind, rulings }: DisputeState): boolean {
  return kind === 'conduct' && rulings.at(-1)?.decision !== 'upheld';
}

/** Why `actor` may not open this dispute at `now`, if there is a reason. */
export function refusalOfFiling(
  state: GameState,
  filing: DisputeFiling,
  actor: string | null,
  now: number,
): Refusal | null {
  if (!state.started) return refuse('game-not-started');
  const byPlayer = actor !== null && state.setup.players.includes(actor);
  // A referee enters an accusation when ruling on it, which may be after its game was voided.
  if (state.voided && (byPlayer || filing.kind !== 'conduct')) return refuse('already-void');
  // The deadline binds players only: an official may find a fault at any time.
  if (byPlayer && now > (disputeDeadlineOf(state) ?? Infinity)) return refuse('dispute-too-late');
  // One past the last turn is the turn under way, which is where a refused word belongs.
  if (filing.turn !== null && filing.turn > state.turns + 1) return refuse('no-such-turn');
  if (state.disputes.some(({ id }) => id === filing.disputeId)) return refuse('dispute-closed');
  const own = state.disputes.filter((each) => each.openedBy === actor && each.stage === 'open');
  return own.length < MAX_OPEN_DISPUTES_A_PERSON ? null : refuse('too-many-disputes');
}

export function openDispute(draft: Draft, filing: DisputeFiling): Refusal | null {
  const refusal = refusalOfFiling(draft.state, filing, draft.context.actor, draft.now);
  if (refusal) return refusal;
  const { word, ...data } = filing;
  draft.emit({ type: 'DisputeOpened', data, sealed: { word } });
  return null;
}

export function refusalOfNote(dispute: DisputeState, kind: NoteKind): Refusal | null {
  if (kind === 'appeal') {
    if (dispute.stage === 'open') return refuse('not-ruled-yet');
    return dispute.stage === 'ruled' ? null : refuse('already-appealed');
  }
  if (!awaitsRuling(dispute)) return refuse('dispute-closed');
  return dispute.notes.length < MAX_NOTES_A_DISPUTE ? null : refuse('too-many-notes');
}

export function noteDispute(draft: Draft, note: DisputeNote): Refusal | null {
  const dispute = draft.state.disputes.find(({ id }) => id === note.disputeId);
  const refusal = dispute ? refusalOfNote(dispute, note.kind) : refuse('no-such-dispute');
  if (!refusal) draft.emit({ type: 'DisputeNoted', data: note });
  return refusal;
}
