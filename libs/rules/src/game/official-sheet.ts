import { auditSheet, type SheetAudit } from '../sheet/audit.js';
import { endingEntries, finalRacksOf, isEndingEntry } from '../sheet/ending.js';
import type { SheetEntry } from '../sheet/entry.js';
import { sortTiles } from '../tiles.js';
import type { Remedy } from './events.js';
import { standingRemedies, tileSetOf, type GameState } from './state.js';

type SheetRemedy = Extract<Remedy, { type: 'correct-entry' | 'correct-final-rack' | 'recount' }>;
type Sheet = readonly SheetEntry[];

/** A line keeps its number whatever is struck, so that no ruling moves another's correction. */
interface Line {
  /** Null for a line that a ruling wrote. */
  readonly turn: number | null;
  /** Null while it is struck. */
  readonly entry: SheetEntry | null;
}

export interface OfficialSheet {
  /** The sheet as rulings have corrected it. */
  readonly entries: Sheet;
  /** For each of them, its number on the sheet as entered. */
  readonly turns: readonly (number | null)[];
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
  const entered: readonly Line[] = state.sheet.map((entry, index) => ({ turn: index + 1, entry }));
  let lines = entered;
  let scores = state.ending?.declared ?? auditOf(state, state.sheet).declaredTotals;

  for (const remedy of remedies) {
    const corrected = correct(state, lines, remedy);
    if (!corrected) {
      inapplicable.push(remedy);
      continue;
    }
    const [before, after] = [lineSums(state, lines), lineSums(state, corrected)];
    const shifts = after.map((sum, seat) => sum - (before[seat] ?? 0));
    scores = scores.map((score, seat) => score + (shifts[seat] ?? 0));
    lines = remedy.type === 'correct-entry' ? shiftTotals(corrected, remedy, shifts) : corrected;
  }

  const entries = lines === entered ? state.sheet : entriesOf(lines);
  const turns = lines.filter(({ entry }) => entry).map(({ turn }) => turn);
  const recounted = remedies.some((remedy) => remedy.type === 'recount');
  if (recounted) scores = auditOf(state, entries).computedTotals;
  return { entries, turns, recounted, scores, inapplicable };
}

function entriesOf(lines: readonly Line[]): Sheet {
  return lines.flatMap(({ entry }) => entry ?? []);
}

function withTotal(line: Line, total: number | null): Line {
  return { ...line, entry: line.entry && { ...line.entry, total } };
}

function correct(
  state: GameState,
  lines: readonly Line[],
  remedy: SheetRemedy,
): readonly Line[] | null {
  switch (remedy.type) {
    case 'recount':
      return lines;
    case 'correct-entry': {
      const { turn, entry } = remedy;
      const index = lines.findIndex((line) => line.turn === turn);
      if (index < 0 || (entry?.seat ?? 0) >= state.seats.length) return null;
      return lines.with(index, withTotal({ turn, entry }, null));
    }
    case 'correct-final-rack': {
      const tileSet = tileSetOf(state);
      const racks = finalRacksOf(entriesOf(lines), state.seats.length).with(
        remedy.seat,
        sortTiles(remedy.tiles, tileSet),
      );
      if (racks.includes(null)) return null;
      const isEnding = ({ entry }: Line): boolean => entry !== null && isEndingEntry(entry);
      // Totals written after the old ending lines would count them still.
      const firstEnding = lines.findIndex(isEnding);
      const rest = lines
        .map((line, index) => (index > firstEnding ? withTotal(line, null) : line))
        .filter((line) => !isEnding(line));
      const ending = endingEntries(racks, tileSet, state.setup.rules.outBonus);
      return [...rest, ...ending.map((entry) => ({ turn: null, entry }))];
    }
  }
}

function lineSums(state: GameState, lines: readonly Line[]): number[] {
  return auditOf(state, entriesOf(lines.map((line) => withTotal(line, null)))).declaredTotals;
}

/** Carries a corrected line into the totals written after it, so they raise no false finding. */
function shiftTotals(lines: readonly Line[], { turn }: { turn: number }, shifts: number[]): Line[] {
  return lines.map((line) =>
    line.entry && line.entry.total !== null && (line.turn ?? Infinity) > turn
      ? withTotal(line, line.entry.total + (shifts[line.entry.seat] ?? 0))
      : line,
  );
}
