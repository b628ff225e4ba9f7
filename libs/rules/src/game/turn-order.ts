import type { EndReason } from './events.js';
import type { GameState } from './state.js';

export function activeSeats(state: GameState): number[] {
  return state.seats.map((_, seat) => seat).filter((seat) => !state.leavers.includes(seat));
}

export function seatAfter(state: GameState, seat: number): number {
  const active = activeSeats(state);
  return active.find((other) => other > seat) ?? active[0] ?? seat;
}

/** Rule 11 and its variants: why the game must end as it stands, if it must. */
export function dueEnding(state: GameState): EndReason | null {
  const { ending, stalemate } = state.setup.rules;
  const active = state.seats.filter((_, seat) => !state.leavers.includes(seat));
  if (active.length < 2) return 'one-left';
  if (ending === 'first-out' && active.some((seat) => seat.rack.length === 0)) return 'went-out';
  if (state.lastRound?.length === 0) return 'last-round';
  const stalled = active.every((seat) =>
    stalemate === 'two-passes' ? seat.passRun >= 2 : seat.scorelessRun >= 3,
  );
  return stalled ? 'stalemate' : null;
}

/** A play that would end the game waits until the next player challenges it or passes. */
export function awaitsAcceptance(state: GameState): boolean {
  const reason = dueEnding(state);
  return state.openPlay !== null && reason !== null && reason !== 'one-left';
}
