import {
  auditSheet,
  isEndingEntry,
  valueOfTiles,
  type SheetEntry,
  type TileSet,
} from '@istaka/rules';
import type { Sheet } from './entries.js';

/**
 * Why a file that can be read seems to have lost its last bytes, or null. One that is cut between
 * two turns cannot be told from a resignation, and only lacks an ending.
 */
export function cutOffCause(sheet: Sheet, seats: number, endsInMove: boolean): string | null {
  if (endsInMove && lastFigureIsCut(sheet, seats)) return 'it stops in the middle of this line';
  return lacksEndingLine(sheet.entries, seats, sheet.tileSet)
    ? "another player's ending line should follow this one"
    : null;
}

function lastFigureIsCut({ entries, tileSet }: Sheet, seats: number): boolean {
  const [previous, last] = entries.slice(-2);
  if (!previous || !last) return false;
  if (last.total === null) return previous.total !== null;
  const written = String(last.total);
  return auditSheet(entries, { tileSet, seats }).findings.some(
    (finding) =>
      finding.entry === entries.length - 1 &&
      finding.kind === 'wrong-total' &&
      String(finding.computed).startsWith(written),
  );
}

function lacksEndingLine(entries: readonly SheetEntry[], seats: number, tileSet: TileSet): boolean {
  const lines = entries.filter(isEndingEntry);
  const settled = new Set(lines.map(({ seat }) => seat)).size;
  if (settled === 0 || settled === seats) return false;
  const bonus = lines.find(({ kind }) => kind === 'out-bonus');
  // A player who left has no line, so only a penalty that stands alone is sure to lack another.
  if (!bonus) return settled === 1;
  const credited = valueOfTiles(bonus.tiles, tileSet);
  const debited = lines.flatMap((line) => (line.kind === 'rack-penalty' ? line.tiles : []));
  return bonus.score === credited && valueOfTiles(debited, tileSet) < credited;
}
