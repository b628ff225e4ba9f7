import { gapsOf, type SheetGaps } from '../sheet/gaps.js';
import type { StampedGameEvent } from './events.js';
import { advanceGame } from './evolve.js';
import { auditOf, officialSheet } from './official-sheet.js';
import { currentScores, settledSeats } from './settlement.js';
import { tileSetOf, type GameState } from './state.js';

/** How a game stands. It has places once it has ended, unless it is void. */
export interface GameFigures {
  readonly void: boolean;
  readonly seats: readonly { readonly score: number; readonly place: number | null }[];
}

export interface RulingEffect {
  readonly before: GameFigures;
  readonly after: GameFigures;
}

/** The first settlement is a job, so an ended game is settled here without waiting for it. */
export function figuresOf(state: GameState): GameFigures {
  const isVoid = state.voided !== null;
  const seats =
    state.ending && !isVoid
      ? settledSeats(state).map(({ score, place }) => ({ score, place }))
      : currentScores(state).map((score) => ({ score, place: null }));
  return { void: isVoid, seats };
}

/** The events that a ruling brings with it. */
const CARRIED_OUT: readonly StampedGameEvent['type'][] = [
  'GameVoided',
  'GameReinstated',
  'GameEnded',
  'SeedRevealed',
  'ClockResumed',
  'GameSettled',
];

/** What each ruling did when it was made, by the version of its event. */
export function rulingEffectsOf(events: readonly StampedGameEvent[]): Map<number, RulingEffect> {
  const effects = new Map<number, RulingEffect>();
  let state: GameState | null = null;
  let ruling: { version: number; time: string; before: GameFigures } | null = null;
  for (const event of events) {
    if (state && event.type === 'RulingMade')
      ruling = { version: state.version + 1, time: event.time, before: figuresOf(state) };
    else if (event.time !== ruling?.time || !CARRIED_OUT.includes(event.type)) ruling = null;
    state = advanceGame(state, event);
    if (ruling) effects.set(ruling.version, { before: ruling.before, after: figuresOf(state) });
  }
  return effects;
}

/** What is missing from the sheet that a recount counts, as rulings have corrected it. */
export function recountGapsOf(state: GameState): SheetGaps | null {
  const { entries } = officialSheet(state);
  return gapsOf({ entries, ...auditOf(state, entries) }, state.seats.length, tileSetOf(state));
}
