import type { CsvQuery, ListEntry, WholeList } from '@istaka/contracts';
import { writeTable, type CsvColumn } from '@istaka/formats';

const COLUMNS: readonly CsvColumn<ListEntry>[] = [
  { en: 'rank', tr: 'sıra', cell: ({ rank }) => rank },
  { en: 'name', tr: 'ad', cell: ({ displayName }) => displayName },
  { en: 'club', tr: 'kulüp', cell: ({ club }) => club },
  { en: 'rating', tr: 'reyting', cell: ({ rating }) => rating },
  { en: 'games', tr: 'oyun', cell: ({ games }) => games },
  { en: 'earlier rating', tr: 'önceki reyting', cell: ({ earlierRating }) => earlierRating },
  { en: 'correction', tr: 'düzeltme', cell: ({ correction }) => correction },
  { en: 'number', tr: 'numara', cell: ({ number }) => number },
  { en: 'player id', tr: 'oyuncu kimliği', cell: ({ playerId }) => playerId },
];

export function listAsCsv({ entries }: WholeList, { language }: CsvQuery): string {
  return writeTable(COLUMNS, entries, language);
}
