import {
  BLANK,
  EMPTY_BOARD,
  RACK_SIZE,
  rackTilesOf,
  tilesBeyond,
  tilesOffBoard,
  type SheetEntry,
  type SheetRow,
  type Tile,
  type TileSet,
} from '@istaka/rules';

/**
 * A rack for every line. Macondo reads no turn without one, nor one that lacks the tiles used, and
 * Quackle takes whatever comes first on a line for the rack.
 */
export function usableRacks(
  entries: readonly SheetEntry[],
  rows: readonly SheetRow[],
  tileSet: TileSet,
): (readonly Tile[])[] {
  const known = entries.map((entry) => rackWith(usedTiles(entry, tileSet), entry.rack));
  return entries.map((entry, index) => {
    const rack = known[index] ?? [];
    const lacking =
      (entry.kind === 'exchange' ? Math.min(entry.count, RACK_SIZE) : 1) - rack.length;
    if (lacking <= 0) return rack;
    const held = rack.length === 0 ? (known[sameRackAt(entries, index)] ?? []) : [];
    if (held.length > 0) return held;
    const unseen = tilesBeyond(tilesOffBoard(rows[index - 1]?.board ?? EMPTY_BOARD, tileSet), rack);
    return [...rack, ...[...unseen, BLANK].slice(0, lacking)];
  });
}

function usedTiles(entry: SheetEntry, tileSet: TileSet): readonly Tile[] {
  const used = entry.kind === 'play' ? rackTilesOf(entry.tiles) : entry.exchanged;
  return used.filter((tile) => tileSet.bag.includes(tile));
}

function rackWith(used: readonly Tile[], rack: readonly Tile[]): readonly Tile[] {
  const missing = tilesBeyond(used, rack);
  return missing.length > 0 && rack.length + missing.length > RACK_SIZE
    ? used
    : [...rack, ...missing];
}

/** The line at which a seat held the same tiles as at this one, or -1. */
function sameRackAt(entries: readonly SheetEntry[], index: number): number {
  const { kind, seat } = entries[index] ?? {};
  if (kind === 'play' || kind === 'exchange') return -1;
  const drawsTiles = (other: SheetEntry): boolean =>
    other.seat === seat && (other.kind === 'play' || other.kind === 'exchange');
  return kind === 'withdrawal'
    ? entries.findLastIndex((other, at) => at < index && drawsTiles(other))
    : entries.findIndex((other, at) => at > index && drawsTiles(other));
}
