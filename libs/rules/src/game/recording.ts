import { refuse, type Refusal } from '../outcome.js';
import type { SheetEntry } from '../sheet/entry.js';
import type { Draft } from './draft.js';
import { endGame } from './ending.js';
import { isSheetRemedy } from './official-sheet.js';
import { resettle } from './settlement.js';
import { isOver, standingRemedies, type GameState } from './state.js';

/** A result slip can be given its moves later, until a ruling has relied on them. */
export function isSheetOpen(state: GameState): boolean {
  switch (state.setup.kind) {
    case 'online':
      return false;
    case 'recorded':
      return !isOver(state);
    case 'score-only':
      return !state.voided && !standingRemedies(state).some(isSheetRemedy);
  }
}

export function recordEntry(draft: Draft, entry: SheetEntry): Refusal | null {
  if (!isSheetOpen(draft.state)) return refuse('sheet-closed');
  if (entry.seat >= draft.state.seats.length) return refuse('no-such-seat');
  const { rack, exchanged, ...data } = entry;
  draft.emit({ type: 'EntryRecorded', data, sealed: { rack, exchanged } });
  return null;
}

export function strikeEntry(draft: Draft): Refusal | null {
  const turn = draft.state.sheet.length;
  if (!isSheetOpen(draft.state)) return refuse('sheet-closed');
  if (turn === 0) return refuse('sheet-empty');
  draft.emit({ type: 'EntryStruck', data: { turn } });
  return null;
}

/** Ends a game from a real board with the given totals, or else with those on its sheet. */
export function declareResult(draft: Draft, declared: readonly number[] | null): Refusal | null {
  const { state } = draft;
  if (state.setup.kind === 'online' || isOver(state)) return refuse('sheet-closed');
  if (!declared && state.sheet.length === 0) return refuse('sheet-empty');
  if (declared && declared.length !== state.seats.length) return refuse('no-such-seat');
  endGame(draft, 'declared', declared);
  return null;
}

/** Mends a slip that was typed wrongly. What happened at the table takes a ruling. */
export function amendResult(
  draft: Draft,
  declared: readonly number[],
  reasonHash: string,
): Refusal | null {
  const { state } = draft;
  if (state.setup.kind !== 'score-only' || !isSheetOpen(state)) return refuse('sheet-closed');
  if (!state.ending) return refuse('game-not-ended');
  if (declared.length !== state.seats.length) return refuse('no-such-seat');
  draft.emit({ type: 'ResultAmended', data: { declared, reasonHash } });
  resettle(draft);
  return null;
}
