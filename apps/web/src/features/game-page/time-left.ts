import type { Game } from '@istaka/contracts';
import { elapsedAt, minutesToMs } from '@istaka/rules';

/** Negative in overtime. `now` is the server's time, or null for the time of the last event. */
export function timeLeftMs(game: Game, at: number, now: number | null): number | null {
  const { rules, timer, seats, toMove } = game;
  const seat = seats[at];
  if (!rules.clock || !seat) return null;
  const left = minutesToMs(rules.clock.minutes) - seat.usedMs;
  if (!timer || seat.playerId !== toMove) return left;
  const since = Date.parse(timer.since);
  const running = left - elapsedAt({ ...timer, since }, now ?? since);
  return Math.max(running, -minutesToMs(rules.clock.overtimeMinutes));
}

/** Rounds away from zero, so that 0:00 is shown only when no time is left and none is owed. */
export function clockText(ms: number): string {
  const seconds = Math.ceil(Math.abs(ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${ms < 0 ? '−' : ''}${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
