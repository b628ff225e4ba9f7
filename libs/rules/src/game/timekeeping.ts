import { refuse, type Refusal } from '../outcome.js';
import { chargeAt, deadlineOf, isOverdue } from './clock.js';
import type { Draft } from './draft.js';
import { endIfDue, voidGame } from './ending.js';
import type { StopReason } from './events.js';
import { awaitsOpening, isLive, statusOf } from './state.js';

export function enforceDeadline(draft: Draft): null {
  const { state, now } = draft;
  if (!isOverdue(state, now)) return null;
  if (!state.started || awaitsOpening(state)) {
    voidGame(draft, 'lapsed');
    return null;
  }
  const reason = state.setup.rules.clock ? 'time' : 'idle';
  const elapsedMs = chargeAt(state, now);
  draft.emit({ type: 'PlayerLeft', data: { seat: state.toMove, elapsedMs, reason } });
  endIfDue(draft);
  return null;
}

/** Gives back the part of an outage that fell in the running turn. */
export function creditOutage(draft: Draft, from: string, to: string): null {
  const { state, now } = draft;
  const ms = Date.parse(to) - Math.max(Date.parse(from), state.timer.since);
  if (deadlineOf(state) !== null && ms > 0 && Date.parse(to) <= now) {
    draft.emit({ type: 'TimeCredited', data: { from, to, ms } });
  }
  return null;
}

export function stopClock(draft: Draft, reason: StopReason): Refusal | null {
  const { stopped } = draft.state.timer;
  // A waiting game may have been played, and its seed revealed, since the backup.
  const restoredWaiting = reason === 'restore' && statusOf(draft.state) === 'waiting';
  if (!isLive(draft.state) && !restoredWaiting) return refuse('game-not-in-play');
  if (stopped === reason || stopped === 'restore') return refuse('clock-unchanged');
  draft.emit({ type: 'ClockStopped', data: { reason } });
  return null;
}

export function resumeClock(draft: Draft): Refusal | null {
  if (!isLive(draft.state)) return refuse('game-not-in-play');
  if (!draft.state.timer.stopped) return refuse('clock-unchanged');
  draft.emit({ type: 'ClockResumed', data: {} });
  return null;
}
