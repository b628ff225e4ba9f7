import type { ClockEvent } from './events.js';
import type { ClockSettings, GameSettings } from './settings.js';
import {
  awaitsOpening,
  isLive,
  seatAt,
  statusOf,
  type GameState,
  type TurnTimer,
} from './state.js';

const MINUTE_MS = 60_000;
const IDLE_LIMIT_MS = 7 * 24 * 60 * MINUTE_MS;
const LEAST_OPEN_MINUTES = 10;
const POINTS_PER_OVERTIME_MINUTE = 10;

export function minutesToMs(minutes: number): number {
  return Math.round(minutes * MINUTE_MS);
}

export function elapsedAt(timer: TurnTimer, now: number): number {
  return timer.bankedMs + (timer.stopped ? 0 : Math.max(0, now - timer.since));
}

/**
 * How long a game should wait to be opened. As long as a first turn may take, so that a player who
 * only ever moves loses no time by it, and no longer, since whoever has opened it is waiting.
 */
export function openMinutesFor({ clock, joinMinutes }: GameSettings): number {
  const firstTurn = clock ? clock.minutes + clock.overtimeMinutes : IDLE_LIMIT_MS / MINUTE_MS;
  return Math.min(joinMinutes, Math.max(LEAST_OPEN_MINUTES, firstTurn));
}

function allowanceMs(state: GameState): number | null {
  const { clock, joinMinutes } = state.setup.rules;
  if (statusOf(state) === 'waiting') return minutesToMs(joinMinutes);
  if (!isLive(state)) return null;
  if (awaitsOpening(state)) return minutesToMs(state.setup.openMinutes ?? 0);
  if (!clock) return IDLE_LIMIT_MS;
  return minutesToMs(clock.minutes + clock.overtimeMinutes) - seatAt(state, state.toMove).usedMs;
}

/** When a waiting or unopened game lapses, or the player to move forfeits. Null while no time runs. */
export function deadlineOf(state: GameState): number | null {
  const allowance = allowanceMs(state);
  if (allowance === null || state.timer.stopped) return null;
  return state.timer.since + allowance - state.timer.bankedMs;
}

export function isOverdue(state: GameState, now: number): boolean {
  return now >= (deadlineOf(state) ?? Infinity);
}

/** The time to charge for the current turn: never more than the player had left. */
export function chargeAt(state: GameState, now: number): number {
  if (awaitsOpening(state)) return 0;
  return elapsedAt(state.timer, Math.min(now, deadlineOf(state) ?? now));
}

export function overtimePoints(usedMs: number, clock: ClockSettings | null): number {
  const overMs = clock ? usedMs - minutesToMs(clock.minutes) : 0;
  return overMs > 0 ? -POINTS_PER_OVERTIME_MINUTE * Math.ceil(overMs / MINUTE_MS) : 0;
}

export function evolveTimer(timer: TurnTimer, event: ClockEvent, now: number): TurnTimer {
  switch (event.type) {
    case 'ClockStopped':
      return { bankedMs: elapsedAt(timer, now), since: now, stopped: event.data.reason };
    case 'ClockResumed':
      return { ...timer, since: now, stopped: null };
    case 'TimeCredited': {
      // Timing starts afresh at the outage's end, so one outage is never credited twice.
      const since = Date.parse(event.data.to);
      return { ...timer, bankedMs: elapsedAt(timer, since) - event.data.ms, since };
    }
  }
}
