import { writeCsv } from './write-csv.js';

/** With its heading in each language. */
export interface CsvColumn<Row> {
  readonly en: string;
  readonly tr: string;
  readonly cell: (row: Row) => string | number | null;
}

/** Figures get two decimals at most. Turkish Excel splits on semicolons and reads a decimal comma. */
export function writeTable<Row>(
  columns: readonly CsvColumn<Row>[],
  rows: readonly Row[],
  language: 'en' | 'tr',
): string {
  const cellsOf = (row: Row): (string | number)[] =>
    columns.map(({ cell }) => {
      const value = cell(row) ?? '';
      return typeof value === 'number' ? Number(value.toFixed(2)) : value;
    });
  const headings = columns.map((column) => column[language]);
  return writeCsv([headings, ...rows.map(cellsOf)], language === 'tr' ? ';' : ',');
}
