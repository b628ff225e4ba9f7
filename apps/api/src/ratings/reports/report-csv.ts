import type { CsvQuery, RatingReportRow } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { writeTable, type CsvColumn } from '@istaka/formats';
import type { StreamableFile } from '@nestjs/common';
import { download, refuse, type Refusable } from '../../platform/index.js';
import type { ReportFigures } from './rating-report.js';

const COLUMNS: readonly CsvColumn<RatingReportRow>[] = [
  { en: 'name', tr: 'ad', cell: ({ displayName }) => displayName },
  { en: 'games', tr: 'oyun', cell: ({ games }) => games },
  { en: 'points', tr: 'galibiyet', cell: ({ points }) => points },
  { en: 'expected', tr: 'beklenen', cell: ({ expected }) => expected },
  { en: 'old rating', tr: 'eski reyting', cell: ({ oldRating }) => oldRating },
  { en: 'new rating', tr: 'yeni reyting', cell: ({ newRating }) => newRating },
  { en: 'change', tr: 'değişim', cell: ({ change }) => change },
  { en: 'performance', tr: 'performans', cell: ({ performance }) => performance },
  { en: 'other games', tr: 'başka oyunlar', cell: ({ otherGames }) => otherGames },
  { en: 'number', tr: 'numara', cell: ({ number }) => number },
  { en: 'player id', tr: 'oyuncu kimliği', cell: ({ playerId }) => playerId },
];

/** A file cannot say that its figures are about to change, so there is none until they stand. */
export function downloadReport(
  report: Refusable<ReportFigures>,
  { language }: CsvQuery,
): Refusable<StreamableFile> {
  if (isRefusal(report)) return report;
  if (report.pending) return refuse('ratings-pending');
  const csv = writeTable(COLUMNS, report.players, language);
  return download(csv, 'text/csv; charset=utf-8', 'rating-report.csv');
}
