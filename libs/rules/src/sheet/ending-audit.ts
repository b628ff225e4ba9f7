import type { Board } from '../board.js';
import type { OutBonusRule } from '../game/settings.js';
import { valueOfTiles, type Tile, type TileSet } from '../tiles.js';
import { isEndingEntry } from './ending.js';
import type { SheetEntry } from './entry.js';
import { sheetDiscrepancy, sheetWarning, type SheetFault } from './finding.js';
import { rackPoints } from './rack-points.js';
import { areSameTiles, tilesBeyond, tilesOffBoard } from './tile-counts.js';
import { rackFaults, supplyFaults } from './tile-faults.js';

type EndingEntry = Extract<SheetEntry, { kind: 'out-bonus' | 'rack-penalty' }>;

/** A sheet's ending lines are read together, since each depends on the others. */
export interface SheetEnding {
  /** The first ending line of each seat, by its index on the sheet. */
  readonly lines: ReadonlyMap<number, EndingEntry>;
  readonly outBonus: OutBonusRule;
  readonly tileSet: TileSet;
}

export function firstEndingLines(entries: readonly SheetEntry[]): Map<number, EndingEntry> {
  const lines = new Map<number, EndingEntry>();
  const seats = new Set<number>();
  entries.forEach((entry, index) => {
    if (!isEndingEntry(entry) || seats.has(entry.seat)) return;
    seats.add(entry.seat);
    lines.set(index, entry);
  });
  return lines;
}

export function auditEndingLine(
  index: number,
  board: Board,
  ending: SheetEnding,
): { computed: number; faults: SheetFault[] } {
  const { lines, tileSet, outBonus } = ending;
  const entry = lines.get(index);
  if (!entry) return { computed: 0, faults: [sheetDiscrepancy({ kind: 'repeated-ending' })] };

  const left = tilesOffBoard(board, tileSet);
  const someoneOut = [...lines.values()].some((line) => line.kind === 'out-bonus');
  const known = entry.tiles.filter((tile) => tileSet.bag.includes(tile));
  const [holder, finisher] = rackPoints([known, someoneOut ? [] : null], tileSet, outBonus);
  const isBonus = entry.kind === 'out-bonus';
  const computed = (isBonus ? finisher?.bonus : holder?.penalty) ?? 0;

  const faults = isBonus
    ? creditFaults(entry.tiles, left, ending)
    : [
        ...rackFaults(entry.tiles, []),
        ...supplyFaults(entry.tiles, tilesBeyond(left, debitedBefore(index, ending))),
      ];
  if (entry.score !== null && entry.score !== computed) {
    const kind = isBonus ? 'wrong-out-bonus' : 'wrong-penalty';
    faults.unshift(sheetDiscrepancy({ kind, recorded: entry.score, computed }));
  }
  return { computed, faults };
}

function creditFaults(tiles: readonly Tile[], left: Tile[], ending: SheetEnding): SheetFault[] {
  const faults: SheetFault[] = [];
  if (!areSameTiles(tiles, left)) {
    faults.push(sheetWarning({ kind: 'wrong-final-racks', tiles, left }));
  }
  const debited = debitedBefore(Infinity, ending);
  const owed = ending.outBonus === 'transfer' && valueOfTiles(tiles, ending.tileSet) > 0;
  if ((owed || debited.length > 0) && !areSameTiles(tiles, debited)) {
    faults.push(sheetWarning({ kind: 'unmatched-ending', credited: tiles, debited }));
  }
  return faults;
}

function debitedBefore(index: number, { lines }: SheetEnding): Tile[] {
  return [...lines].flatMap(([at, line]) =>
    at < index && line.kind === 'rack-penalty' ? line.tiles : [],
  );
}
