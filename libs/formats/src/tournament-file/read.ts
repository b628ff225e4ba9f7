import { readResultsSheet } from '../sheets/results-file.js';
import { isWorkbook } from '../sheets/workbook.js';
import { readTou } from '../tou/read.js';
import { readTsh } from '../tsh/read.js';
import type { TournamentFormat, TournamentReading } from './file.js';
import { textOf, type Source } from './text.js';

const READERS = { tsh: readTsh, tou: readTou, csv: readResultsSheet };
const BY_EXTENSION = new Map<string, TournamentFormat>([
  ['t', 'tsh'],
  ['tou', 'tou'],
  ['csv', 'csv'],
  ['tsv', 'csv'],
]);

/** Reads a `.t`, `.TOU` or results sheet. Without a telling name, the content decides. */
export function readTournamentFile(source: Source, fileName = ''): TournamentReading {
  if (isWorkbook(source)) return readResultsSheet(source);
  const extension = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
  const format = BY_EXTENSION.get(extension);
  if (format) return READERS[format](source);
  const text = textOf(source, 50);
  return typeof text === 'string' ? READERS[formatOf(text)](text) : text;
}

function formatOf(text: string): TournamentFormat {
  const start = text.slice(0, 4000);
  if (/^\s*\*[MN] ?\d/.test(start)) return 'tou';
  const first = start.split('\n').find((line) => !/^\s*(#|$)/.test(line)) ?? '';
  return /^[^;]*\s\d+\s*;( |$)/.test(first) ? 'tsh' : 'csv';
}
