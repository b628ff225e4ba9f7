import type { Tournament } from '@istaka/contracts';
import type { TableAddress } from '../tournaments/index.js';

/** The latest broadcast of the table that an address asks for, or else the nearest to it. */
export function watchedTable(
  { broadcasts }: Tournament,
  asked: Readonly<Record<string, unknown>>,
): TableAddress | undefined {
  const latest = broadcasts.toSorted((a, b) => b.round - a.round);
  const own = latest.filter(({ division }) => division === Number(asked.division));
  return own.find(({ table }) => table === Number(asked.table)) ?? own[0] ?? latest[0];
}
