import { refuse, type Refusal } from '../outcome.js';
import type { Draft } from './draft.js';
import type { EndReason, VoidReason } from './events.js';
import { auditOf } from './official-sheet.js';
import { awaitsOpening, isCalledOff, statusOf } from './state.js';
import { awaitsAcceptance, dueEnding } from './turn-order.js';

function revealSeed(draft: Draft): void {
  const { seed } = draft.context;
  if (seed !== null && !draft.state.revealed) draft.emit({ type: 'SeedRevealed', data: { seed } });
}

export function endGame(draft: Draft, reason: EndReason, given?: readonly number[] | null): void {
  const { state } = draft;
  const { playedOn, recordingNumber } = draft.context;
  const declared =
    state.setup.kind === 'online' ? null : (given ?? auditOf(state, state.sheet).declaredTotals);
  draft.emit({ type: 'GameEnded', data: { reason, playedOn, recordingNumber, declared } });
  revealSeed(draft);
}

export function endIfDue(draft: Draft): void {
  const reason = dueEnding(draft.state);
  if (reason && !awaitsAcceptance(draft.state)) endGame(draft, reason);
}

export function voidGame(draft: Draft, reason: VoidReason): void {
  draft.emit({ type: 'GameVoided', data: { reason } });
  revealSeed(draft);
}

/** Players may call off a game until its clocks run. An official may withdraw one at any time. */
export function callOff(draft: Draft, reason: VoidReason): Refusal | null {
  const waits = statusOf(draft.state) === 'waiting' || awaitsOpening(draft.state);
  if (reason !== 'withdrawn' && !waits) return refuse('game-not-waiting');
  if (isCalledOff(draft.state)) return refuse('already-void');
  voidGame(draft, reason);
  return null;
}
