import type { ExportTournamentQuery } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';

const EXTENSIONS = { tsh: 't', tou: 'TOU', csv: 'csv' };

/** Plain letters and digits alone, which are safe in a header and on any disk. */
function plain(text: string): string[] {
  return searchKey(text).match(/[a-z\d]+/g) ?? [];
}

/** As `kis-kupasi-2026-03-04.csv`, with the division's name if the file holds only one of several. */
export function exportName(
  { name, date, division = '' }: { name: string; date: string; division?: string },
  format: ExportTournamentQuery['format'],
): string {
  const title = plain(name).join('-') || 'tournament';
  return `${[title, ...plain(division)].join('-').slice(0, 120)}-${date}.${EXTENSIONS[format]}`;
}
