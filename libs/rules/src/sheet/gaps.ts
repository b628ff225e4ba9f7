import { RACK_SIZE, type TileSet } from '../tiles.js';
import type { SheetRow } from './audit.js';
import { finalRacksOf } from './ending.js';
import type { SheetEntry } from './entry.js';
import type { Finding } from './finding.js';
import { EMPTY_SHEET_BOARD } from './sheet-board.js';
import { tilesOffBoard } from './tile-counts.js';

/** Signs that a sheet does not hold the whole game, so that its computed totals fall short. */
export interface SheetGaps {
  /** Tiles that are not on the board, and for which the racks have no room. */
  readonly unplayedTiles: number;
  readonly lacksFinalRacks: boolean;
  /** How often a player has two turns running. */
  readonly skippedTurns: number;
}

interface AuditedLines {
  readonly entries: readonly SheetEntry[];
  readonly rows: readonly SheetRow[];
  readonly findings: readonly Finding[];
}

/** Null for a sheet that shows none. */
export function gapsOf(
  { entries, rows, findings }: AuditedLines,
  seats: number,
  tileSet: TileSet,
): SheetGaps | null {
  const racks = finalRacksOf(entries, seats);
  const held = racks.reduce((sum, rack) => sum + (rack?.length ?? RACK_SIZE), 0);
  const { board } = rows.at(-1) ?? EMPTY_SHEET_BOARD;
  const gaps = {
    unplayedTiles: Math.max(0, tilesOffBoard(board, tileSet).length - held),
    lacksFinalRacks: racks.includes(null),
    skippedTurns: findings.filter(({ kind }) => kind === 'two-turns-running').length,
  };
  return Object.values(gaps).some(Boolean) ? gaps : null;
}
