import type { OutBonusRule } from '../game/settings.js';
import { auditSheet, type SheetContext } from './audit.js';
import { endingEntries, finalRacksOf, isEndingEntry, outBonusShown } from './ending.js';
import type { SheetEntry } from './entry.js';

/**
 * A sheet whose going out is written under the other `outBonus` rule, as it reads under this one.
 * Every line keeps its index, a missing penalty comes last, and a wrong figure stays as written.
 * Null where there is nothing to restate, or the sheet does not tell who held which tiles.
 */
export function restateEnding(
  entries: readonly SheetEntry[],
  context: SheetContext & { readonly outBonus: OutBonusRule },
): SheetEntry[] | null {
  const { tileSet, seats, outBonus } = context;
  const shown = outBonusShown(entries, tileSet);
  const racks = finalRacksOf(entries, seats);
  const someoneOut = entries.some(({ kind }) => kind === 'out-bonus');
  if (shown === outBonus || !someoneOut || racks.includes(null)) return null;

  const before = auditSheet(entries, { ...context, outBonus: shown }).rows;
  const after = auditSheet(entries, context).rows;
  const shifts = new Map<number, number>();
  const restated = entries.map((entry, index) => {
    const [was, is] = [before[index]?.computed ?? 0, after[index]?.computed ?? 0];
    const change = (entry.score ?? was) === was ? is - was : 0;
    const shift = (shifts.get(entry.seat) ?? 0) + change;
    shifts.set(entry.seat, shift);
    return {
      ...entry,
      score: entry.score === null ? null : entry.score + change,
      total: entry.total === null ? null : entry.total + shift,
    };
  });
  const missing = endingEntries(racks, tileSet, outBonus).filter(
    ({ seat }) => !entries.some((entry) => entry.seat === seat && isEndingEntry(entry)),
  );
  const isSame = missing.length === 0 && [...shifts.values()].every((shift) => shift === 0);
  return isSame ? null : [...restated, ...missing];
}
