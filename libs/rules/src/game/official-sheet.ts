import { auditSheet, type SheetAudit } from '../sheet/audit.js';
import { endingEntries, finalRacksOf, isEndingEntry } from '../sheet/ending.js';
import type { SheetEntry } from '../sheet/entry.js';
import { sortTiles } from '../tiles.js';
import type { Remedy } from './events.js';
import { standingRemedies, tileSetOf, type GameState } from './state.js';

type SheetRemedy = Extract<Remedy, { type: 'correct-entry' | 'correct-final-rack' | 'recount' }>;
type Sheet = readonly SheetEntry[];

export interface OfficialSheet {
  /** The sheet as rulings have corrected it. */
  readonly entries: Sheet;
  /** Whether a ruling put the computed scores in place of the declared ones. */
  readonly recounted: boolean;
  readonly scores: readonly number[];
  /** Corrections of lines that the sheet does not have. */
  readonly inapplicable: readonly Remedy[];
}

export function isSheetRemedy(remedy: Remedy): remedy is SheetRemedy {
  return ['correct-entry', 'correct-final-rack', 'recount'].includes(remedy.type);
}

export function auditOf(
  state: GameState,
  entries: Sheet,
  isWord?: (word: string) => boolean,
): SheetAudit {
  return auditSheet(entries, {
    tileSet: tileSetOf(state),
    seats: state.seats.length,
    outBonus: state.setup.rules.outBonus,
    ...(isWord && { isWord }),
  });
}

/** The declared totals stand, moved only by what a ruling changed. */
export function officialSheet(state: GameState): OfficialSheet {
  const remedies = standingRemedies(state).filter(isSheetRemedy);
  const inapplicable: Remedy[] = [];
  let entries = state.sheet;
  let scores = state.ending?.declared ?? auditOf(state, entries).declaredTotals;

  for (const remedy of remedies) {
    const corrected = correct(state, entries, remedy);
    if (!corrected) {
      inapplicable.push(remedy);
      continue;
    }
    const [before, after] = [lineSums(state, entries), lineSums(state, corrected)];
    const shifts = after.map((sum, seat) => sum - (before[seat] ?? 0));
    scores = scores.map((score, seat) => score + (shifts[seat] ?? 0));
    entries = remedy.type === 'correct-entry' ? shiftTotals(corrected, remedy, shifts) : corrected;
  }

  const recounted = remedies.some((remedy) => remedy.type === 'recount');
  if (recounted) scores = auditOf(state, entries).computedTotals;
  return { entries, recounted, scores, inapplicable };
}

function correct(state: GameState, entries: Sheet, remedy: SheetRemedy): Sheet | null {
  switch (remedy.type) {
    case 'recount':
      return entries;
    case 'correct-entry': {
      const { turn, entry } = remedy;
      if (turn > entries.length || (entry?.seat ?? 0) >= state.seats.length) return null;
      return entries.toSpliced(turn - 1, 1, ...(entry ? [{ ...entry, total: null }] : []));
    }
    case 'correct-final-rack': {
      const tileSet = tileSetOf(state);
      const racks = finalRacksOf(entries, state.seats.length).with(
        remedy.seat,
        sortTiles(remedy.tiles, tileSet),
      );
      if (racks.includes(null)) return null;
      // Totals written after the old ending lines would count them still.
      const firstEnding = entries.findIndex(isEndingEntry);
      const rest = entries
        .map((entry, index) => (index > firstEnding ? { ...entry, total: null } : entry))
        .filter((entry) => !isEndingEntry(entry));
      return [...rest, ...endingEntries(racks, tileSet, state.setup.rules.outBonus)];
    }
  }
}

function lineSums(state: GameState, entries: Sheet): number[] {
  const withoutTotals = entries.map((entry) => ({ ...entry, total: null }));
  return auditOf(state, withoutTotals).declaredTotals;
}

/** Carries a corrected line into the totals written after it, so they raise no false finding. */
function shiftTotals(entries: Sheet, { turn }: { turn: number }, shifts: number[]): Sheet {
  return entries.map((entry, index) =>
    index >= turn - 1 && entry.total !== null
      ? { ...entry, total: entry.total + (shifts[entry.seat] ?? 0) }
      : entry,
  );
}
