import { decodeText } from '@istaka/lexicon';
import { tidy } from '../tidy.js';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import type { Source } from '../tournament-file/text.js';
import { unzip } from '../zip.js';
import { EPOCH_1900, EPOCH_1904, MOST_COLUMNS, type Cell, type Grid } from './grid.js';
import { walkXml } from './xml.js';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const UNPACKED_MEGABYTES = 50;
const WANTED =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;
const MOST_SHEETS = 50;
// As Excel writes them, the bytes that a workbook may unpack to hold fewer than these.
const MOST_CELLS = 2_000_000;
const MOST_STRINGS = 1_000_000;
/** Longer than any value that is read, so one that is cut here is still refused as too long. */
const LONGEST_STRING = 256;

const startsWith = (bytes: Uint8Array, mark: number[]): boolean =>
  mark.every((byte, at) => bytes[at] === byte);

export function isZip(source: Source): source is Uint8Array {
  return typeof source !== 'string' && startsWith(source, ZIP);
}

export function isWorkbook(source: Source): source is Uint8Array {
  return typeof source !== 'string' && (startsWith(source, ZIP) || startsWith(source, OLD_OFFICE));
}

/** The visible sheets, in the order of their tabs. */
export function workbookGrids(bytes: Uint8Array): Grid[] | FileProblem {
  if (startsWith(bytes, OLD_OFFICE)) return problem(1, 'old-workbook', {});
  const parts = unpack(bytes);
  if ('code' in parts) return parts;
  const shared = parts.get('xl/sharedstrings.xml') ?? '<sst/>';
  if (hasMore([shared], /<(\w+:)?si[\s/>]/g, MOST_STRINGS)) {
    return problem(1, 'too-many-workbook-texts', { limit: MOST_STRINGS });
  }
  if (hasMore(parts.values(), /<(\w+:)?(c|row)[\s/>]/g, MOST_CELLS)) {
    return problem(1, 'too-many-workbook-cells', { limit: MOST_CELLS });
  }
  const strings = sharedStrings(shared);

  const paths = new Map<string | undefined, string>();
  walkXml(parts.get('xl/_rels/workbook.xml.rels') ?? '', {
    open(_, attribute) {
      paths.set(attribute('Id'), `xl/${attribute('Target')?.replace(/^\/?(xl\/)?/, '')}`);
    },
  });
  const sheets = new Map<string, string | undefined>();
  let epoch = EPOCH_1900;
  const isSound = walkXml(parts.get('xl/workbook.xml') ?? '', {
    open(name, attribute) {
      if (/^(1|true)$/.test(attribute('date1904') ?? '')) epoch = EPOCH_1904;
      if (name !== 'sheet' || /hidden/i.test(attribute('state') ?? '')) return;
      sheets.set(paths.get(attribute('id'))?.toLowerCase() ?? '', attribute('name'));
    },
  });
  const grids = [...sheets].slice(0, MOST_SHEETS).flatMap(([path, name]): Grid[] => {
    const xml = parts.get(path);
    if (xml === undefined || !strings) return [];
    return [{ name, epoch, isText: false, each: (visit) => eachRow(xml, strings, visit) }];
  });
  return isSound && grids.length > 0 ? grids : problem(1, 'broken-workbook', {});
}

/** A workbook's text parts by path. */
function unpack(bytes: Uint8Array): Map<string, string> | FileProblem {
  const files = unzip(bytes, {
    isWanted: (name) => WANTED.test(name),
    megabytes: UNPACKED_MEGABYTES,
    ifBroken: 'broken-workbook',
  });
  if ('code' in files) return files;
  return new Map([...files].map(([name, part]) => [name.toLowerCase(), decodeText(part)]));
}

/** Counts tags without parsing, so that a refusal is quick. */
function hasMore(texts: Iterable<string>, tag: RegExp, limit: number): boolean {
  let count = 0;
  for (const text of texts) while (tag.test(text)) if (++count > limit) return true;
  return false;
}

/** Any number of cells may name one string, and each of them would pay for its length. */
function shortened(text: string): string {
  return text.length > LONGEST_STRING ? tidy(text).slice(0, LONGEST_STRING) : text;
}

function sharedStrings(xml: string): string[] | undefined {
  const strings: string[] = [];
  let runs = '';
  let isPhonetic = false;
  const isSound = walkXml(xml, {
    open(name) {
      if (name === 'si') runs = '';
      if (name === 'si' || name === 'rPh') isPhonetic = name === 'rPh';
    },
    close(name, text) {
      if (name === 't' && !isPhonetic) runs += text;
      if (name === 'si') strings.push(shortened(unescaped(runs)));
      return true;
    },
  });
  return isSound ? strings : undefined;
}

/** Excel writes a control character as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}

function eachRow(
  xml: string,
  strings: string[],
  visit: Parameters<Grid['each']>[0],
): ReturnType<Grid['each']> {
  let [line, column] = [0, -1];
  let cells: (Cell | undefined)[] = [];
  let cell = { type: 'n', text: '' };
  const isSound = walkXml(xml, {
    open(name, attribute) {
      if (name === 'row') [line, column, cells] = [Number(attribute('r')) || line + 1, -1, []];
      if (name !== 'c') return;
      column = columnOf(attribute('r')) ?? column + 1;
      cell = { type: attribute('t') ?? 'n', text: '' };
    },
    close(name, text) {
      if (name === 'v' || name === 't') cell.text += text;
      if (name === 'c' && cell.text !== '' && column < MOST_COLUMNS) {
        cells[column] = valueOf(cell.type, cell.text, strings);
      }
      return name !== 'row' || visit(cells, line);
    },
  });
  return isSound ? undefined : { code: 'broken-workbook', line: Math.max(1, line) };
}

function columnOf(address = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  if (letters === undefined) return undefined;
  return [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0) - 1;
}

function valueOf(type: string, text: string, strings: string[]): Cell {
  if (type === 's') return strings[Number(text)] ?? '#REF!';
  return type === 'n' && Number.isFinite(Number(text)) ? Number(text) : unescaped(text);
}
