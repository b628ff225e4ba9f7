import { areSameTiles, type SheetEntry } from '@istaka/rules';

/**
 * `AE (AE) +4` has the shape of a penalty. As a gain for the player who laid the last tiles, it is
 * the bonus for going out, with the other's rack written twice. Gives `entries` if there is none.
 */
export function withOutBonus(entries: SheetEntry[]): SheetEntry[] {
  if (entries.some(({ kind }) => kind === 'out-bonus')) return entries;
  const lastPlay = entries.findLast(({ kind }) => kind === 'play' || kind === 'withdrawal');
  if (lastPlay?.kind !== 'play') return entries;

  const index = entries.findLastIndex(
    ({ kind, seat }) => kind === 'rack-penalty' && seat === lastPlay.seat,
  );
  const line = entries[index];
  if (line?.kind !== 'rack-penalty' || (line.score ?? 0) <= 0) return entries;
  // A penalty that has lost its sign still lowers the total, or stands beside another's tiles.
  const before = entries.slice(0, index).findLast(({ seat }) => seat === line.seat)?.total;
  const falls = (line.total ?? Infinity) < (before ?? -Infinity);
  const held = entries.flatMap((other) =>
    other.kind === 'rack-penalty' && other !== line ? other.tiles : [],
  );
  const othersHoldOthers = held.length > 0 && !areSameTiles(held, line.tiles);
  if (falls || othersHoldOthers) return entries;
  return entries.with(index, { ...line, kind: 'out-bonus', rack: [] });
}
