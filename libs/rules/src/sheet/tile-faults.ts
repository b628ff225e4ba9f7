import { rackTilesOf, type Board, type PlacedTile } from '../board.js';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles.js';
import type { SheetEntry } from './entry.js';
import { sheetDiscrepancy, sheetWarning, type SheetFault } from './finding.js';
import { tilesBeyond, tilesOffBoard, tilesOnBoard } from './tile-counts.js';

/** A rack is evidence: a partial one is doubted only where no missing tile could explain it. */
export function rackFaults(rack: readonly Tile[], used: readonly Tile[]): SheetFault[] {
  if (rack.length > RACK_SIZE) return [sheetWarning({ kind: 'rack-too-long', count: rack.length })];
  const tiles = tilesBeyond(used, rack);
  if (rack.length === 0 || rack.length + tiles.length <= RACK_SIZE) return [];
  return [sheetWarning({ kind: 'tiles-not-on-rack', tiles })];
}

export function supplyFaults(rack: readonly Tile[], left: readonly Tile[]): SheetFault[] {
  const tiles = tilesBeyond(rack, left);
  return tiles.length > 0 ? [sheetWarning({ kind: 'tiles-not-left', tiles })] : [];
}

/** `board` is the position after the tiles were laid. */
export function surplusFaults(
  board: Board,
  laid: readonly PlacedTile[],
  tileSet: TileSet,
): SheetFault[] {
  const all = tilesOnBoard(board, tileSet);
  return [...new Set(rackTilesOf(laid))].flatMap((tile) => {
    const onBoard = all.filter((other) => other === tile).length;
    const inSet = tileSet.bag.filter((other) => other === tile).length;
    if (onBoard <= inSet) return [];
    return [sheetDiscrepancy({ kind: 'too-many-of-letter', tile, onBoard, inSet })];
  });
}

export function exchangeFaults(
  { count }: Extract<SheetEntry, { kind: 'exchange' }>,
  board: Board,
  seats: number,
  tileSet: TileSet,
): SheetFault[] {
  const inBag = Math.max(0, tilesOffBoard(board, tileSet).length - seats * RACK_SIZE);
  if (count >= 1 && count <= Math.min(RACK_SIZE, inBag)) return [];
  return [sheetWarning({ kind: 'impossible-exchange', count, inBag })];
}
