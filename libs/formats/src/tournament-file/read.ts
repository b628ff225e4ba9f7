import { readResultsSheet } from '../sheets/results-file.js';
import { isWorkbook, isZip } from '../sheets/workbook.js';
import { readTou } from '../tou/read.js';
import { readTsh } from '../tsh/read.js';
import { readTshEvent } from '../tsh/read-event.js';
import { entriesOf } from '../zip.js';
import type { ReadingOptions, TournamentFormat, TournamentReading } from './file.js';
import { unreadable } from './problems.js';
import { textOf, type Source } from './text.js';

const READERS = { tsh: readTsh, tou: readTou, csv: readResultsSheet };
const BY_EXTENSION = new Map<string, TournamentFormat>([
  ['t', 'tsh'],
  ['tou', 'tou'],
  ['csv', 'csv'],
  ['tsv', 'csv'],
]);

/**
 * Reads a `.t`, a `.TOU`, a results sheet or a zip of a tsh event.
 * Without a telling name, the content decides.
 */
export function readTournamentFile(
  source: Source,
  fileName = '',
  options: ReadingOptions = {},
): TournamentReading {
  const extension = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
  if (isZip(source)) return readZip(source, extension, options);
  if (isWorkbook(source)) return readResultsSheet(source);
  const format = BY_EXTENSION.get(extension);
  if (format) return READERS[format](source, options);
  const text = textOf(source, 50);
  if (typeof text !== 'string') return text;
  const found = formatOf(text);
  return found === 'csv' ? readResultsSheet(text) : READERS[found](source, options);
}

/** A workbook is a zip too. */
function readZip(zip: Uint8Array, extension: string, options: ReadingOptions): TournamentReading {
  const entries = entriesOf(zip);
  if ('code' in entries) return extension === 'zip' ? unreadable([entries]) : readResultsSheet(zip);
  const isSheet = extension === 'xlsx' || entries.some((name) => /^xl\//i.test(name));
  return isSheet ? readResultsSheet(zip) : readTshEvent(zip, entries, options);
}

function formatOf(text: string): TournamentFormat {
  const start = text.slice(0, 4000);
  if (/^\s*\*[MN] ?\d/.test(start)) return 'tou';
  const first = start.split('\n').find((line) => !/^\s*(#|$)/.test(line)) ?? '';
  return /^[^;]*\s\d+([.+]\d+)*\s*;( |$)/.test(first) ? 'tsh' : 'csv';
}
