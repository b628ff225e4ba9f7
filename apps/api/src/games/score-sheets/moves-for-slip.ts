import type { GcgGame } from '@istaka/formats';
import { canonicalJson } from '@istaka/record';
import { TILE_SETS, auditOf, restateEnding, type GameState, type SheetEntry } from '@istaka/rules';
import { refuse, type Refusable } from '../../platform/index.js';

type Sheet = readonly SheetEntry[];

export interface SlipMoves {
  /** The file's lines as the game is to hold them, still in the file's own seats. */
  readonly entries: Sheet;
  /** Those that the game's sheet lacks, in the game's seats. */
  readonly missing: Sheet;
}

export function isSameSheet(one: Sheet, other: Sheet): boolean {
  return canonicalJson(one) === canonicalJson(other);
}

/** What a file adds to a game that is there already. `seats` has the seat of each of its players. */
export function movesForSlip(
  file: GcgGame,
  seats: readonly number[],
  state: GameState,
  isEndConfirmed: boolean,
): Refusable<SlipMoves> {
  const { sheet, setup } = state;
  const seated = (entries: Sheet): Sheet =>
    entries.map((entry) => ({ ...entry, seat: seats[entry.seat] ?? entry.seat }));
  const context = {
    tileSet: TILE_SETS[file.tileSet],
    seats: seats.length,
    outBonus: setup.rules.outBonus,
  };
  const entries = restateEnding(file.entries, context) ?? file.entries;

  // 0.1.0 stored a file's lines just as they were written.
  const stored = [entries, file.entries, file.literalEntries ?? entries].find((reading) =>
    isSameSheet(seated(reading), sheet),
  );
  if (stored) return { entries: stored, missing: [] };
  if (!isSameSheet(seated(entries.slice(0, sheet.length)), sheet)) {
    return refuse('file-does-not-fit', { detail: 'The game already has other moves' });
  }

  // A recount would put the totals of half a game in place of the slip's.
  const reachesResult = auditOf(state, entries).declaredTotals.every(
    (total, player) => total === state.ending?.declared?.[seats[player] ?? player],
  );
  if (setup.kind === 'score-only' && !file.finished && !reachesResult && !isEndConfirmed) {
    return refuse('file-unfinished', {
      detail: 'Upload the whole file, or add finished=true if the game did end where the file does',
      line: file.lines.at(-1) ?? 1,
    });
  }
  return { entries, missing: seated(entries.slice(sheet.length)) };
}
