import { rackPoints } from '../sheet/rack-points.js';
import type { Tile } from '../tiles.js';
import { overtimePoints } from './clock.js';
import type { Draft } from './draft.js';
import type { SettledSeat } from './events.js';
import { officialSheet } from './official-sheet.js';
import { standingRemedies, tileSetOf, type GameState } from './state.js';

export function adjustmentOf(state: GameState, seat: number): number {
  return standingRemedies(state).reduce(
    (sum, remedy) =>
      remedy.type === 'adjust-score' && remedy.seat === seat ? sum + remedy.points : sum,
    0,
  );
}

export function awardedSeat(state: GameState): number | null {
  return standingRemedies(state).findLast((remedy) => remedy.type === 'award-game')?.seat ?? null;
}

/** Each seat's points before the settlement and before any adjustment. */
function playedScores(state: GameState): readonly number[] {
  if (state.setup.kind !== 'online') return officialSheet(state).scores;
  return state.seats.map((seat) => seat.score);
}

export function currentScores(state: GameState): number[] {
  if (state.settlement) return state.settlement.seats.map((seat) => seat.score);
  return playedScores(state).map((score, seat) => score + adjustmentOf(state, seat));
}

/** The racks that rule 12 counts: none of a leaver, and none at all in a game cut short. */
export function settledRacks(state: GameState): (readonly Tile[] | null)[] {
  const reason = state.ending?.reason;
  const playedOut = reason === 'last-round' || reason === 'went-out' || reason === 'stalemate';
  return state.seats.map(({ rack }, seat) =>
    playedOut && !state.leavers.includes(seat) ? rack : null,
  );
}

/** Rules 12 and 13: the final figures of the game as it now stands. */
export function settledSeats(state: GameState): SettledSeat[] {
  const { rules } = state.setup;
  const fromRacks = rackPoints(settledRacks(state), tileSetOf(state), rules.outBonus);

  const figures = playedScores(state).map((played, seat) => {
    const adjustment = adjustmentOf(state, seat);
    const { penalty: rackPenalty = 0, bonus: outBonus = 0 } = fromRacks[seat] ?? {};
    const overtime = overtimePoints(state.seats[seat]?.usedMs ?? 0, rules.clock);
    const score = played + adjustment + rackPenalty + outBonus + overtime;
    return { played, adjustment, rackPenalty, outBonus, overtime, score };
  });

  // An award outranks any score, and whoever stayed outranks whoever left, the earliest lowest.
  const tierOf = (seat: number): number => {
    if (seat === awardedSeat(state)) return Infinity;
    return state.leavers.includes(seat) ? state.leavers.indexOf(seat) : state.seats.length;
  };
  return figures.map((own, seat) => {
    const ahead = figures.filter((other, rival) =>
      tierOf(rival) === tierOf(seat) ? other.score > own.score : tierOf(rival) > tierOf(seat),
    );
    return { place: ahead.length + 1, ...own };
  });
}

function sameFigures(a: SettledSeat, b: SettledSeat | undefined): boolean {
  const keys = ['played', 'adjustment', 'score', 'place'] as const;
  return keys.every((key) => a[key] === b?.[key]);
}

/** Whether the result would be another without its rulings. */
export function isChangedByRulings(state: GameState): boolean {
  if (state.disputes.length === 0) return false;
  const unruled = settledSeats({ ...state, disputes: [] });
  return !settledSeats(state).every((seat, at) => sameFigures(seat, unruled[at]));
}

/** Does nothing where there is nothing new to settle, so a repeated job is harmless. */
export function settle(draft: Draft): null {
  const { state } = draft;
  if (!state.ending || state.voided) return null;
  const seats = settledSeats(state);
  if (seats.every((seat, at) => sameFigures(seat, state.settlement?.seats[at]))) return null;
  draft.emit({ type: 'GameSettled', data: { settles: state.version, seats } });
  return null;
}

/** Supersedes a settlement along with what outdated it, so that no reader sees stale figures. */
export function resettle(draft: Draft): void {
  if (draft.state.settlement) settle(draft);
}
