import type { OutBonusRule } from '../game/settings.js';
import { removeTiles, sortTiles, valueOfTiles, type Tile, type TileSet } from '../tiles.js';
import type { PublicEntry, SheetEntry } from './entry.js';
import { rackPoints } from './rack-points.js';

/** The lines that close a sheet, out bonuses first. An empty rack went out. */
export function endingEntries(
  finalRacks: readonly (readonly Tile[] | null)[],
  tileSet: TileSet,
  outBonus: OutBonusRule,
): SheetEntry[] {
  const points = rackPoints(finalRacks, tileSet, outBonus);
  const left = sortTiles(
    finalRacks.flatMap((rack) => rack ?? []),
    tileSet,
  );
  const bonuses: SheetEntry[] = [];
  const penalties: SheetEntry[] = [];
  points.forEach(({ penalty, bonus }, seat) => {
    const rack = finalRacks[seat];
    if (!rack) return;
    const line = { seat, total: null, rack, exchanged: [] };
    if (rack.length === 0) bonuses.push({ ...line, kind: 'out-bonus', tiles: left, score: bonus });
    else penalties.push({ ...line, kind: 'rack-penalty', tiles: rack, score: penalty });
  });
  // A doubled bonus debits nobody. Lines of 0 stay only where they tell whose tiles were whose.
  const saysItAll = outBonus === 'double' && bonuses.length > 0 && finalRacks.length === 2;
  return saysItAll ? bonuses : [...bonuses, ...penalties];
}

/** Each seat's last rack, or null where the ending lines do not tell. */
export function finalRacksOf(entries: readonly PublicEntry[], seats: number): (Tile[] | null)[] {
  const lines = Array.from({ length: seats }, (_, seat) =>
    entries.filter(isEndingEntry).find((entry) => entry.seat === seat),
  );
  const racks = lines.map((line) => {
    if (!line) return null;
    return line.kind === 'out-bonus' ? [] : [...line.tiles];
  });
  const bonus = lines.find((line) => line?.kind === 'out-bonus');
  if (!bonus || racks.filter((rack) => rack === null).length !== 1) return racks;
  const rest = removeTiles(
    bonus.tiles,
    racks.flatMap((rack) => rack ?? []),
  );
  return racks.map((rack) => rack ?? (rest?.length ? rest : null));
}

/** Going out earns the tiles' value once when the others are debited, and otherwise twice. */
export function outBonusShown(entries: readonly PublicEntry[], tileSet: TileSet): OutBonusRule {
  const credited = entries.some(
    (entry) => entry.kind === 'out-bonus' && valueOfTiles(entry.tiles, tileSet) > 0,
  );
  const debited = entries.some((entry) => entry.kind === 'rack-penalty' && entry.score !== 0);
  return credited && !debited ? 'double' : 'transfer';
}

export function isEndingEntry<Entry extends PublicEntry>(
  entry: Entry,
): entry is Entry & { readonly kind: 'out-bonus' | 'rack-penalty' } {
  return entry.kind === 'out-bonus' || entry.kind === 'rack-penalty';
}
