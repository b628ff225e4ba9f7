import { excerpt } from '../excerpt.js';
import { MOST_PLAYERS } from '../tournament-file/file.js';
import { MOST_PROBLEMS, byLine, problem, type Reading } from '../tournament-file/problems.js';
import type { Source } from '../tournament-file/text.js';
import { duplicateProblems } from './duplicates.js';
import { isBlank } from './grid.js';
import type { Header, Layout } from './header.js';
import type { SheetRow } from './row.js';
import { openSheet, readRows } from './sheet.js';

export interface EntrantRow {
  readonly line: number;
  readonly name: string;
  readonly club?: string;
  readonly rating?: number;
  readonly division?: string;
  /** Identifies a player. */
  readonly licence?: string;
}

const LAYOUT: Layout = {
  required: ['name'],
  headings: {
    name: [
      'ad',
      'adi',
      'isim',
      'adsoyad',
      'adisoyadi',
      'isimsoyisim',
      'oyuncu',
      'oyuncuadi',
      'player',
      'playername',
      'fullname',
      'firstname',
    ],
    surname: ['soyad', 'soyadi', 'soyisim', 'lastname'],
    club: ['kulup', 'kulubu'],
    rating: ['reyting', 'puan', 'elo'],
    division: ['grup', 'kategori', 'bolum'],
    licence: [
      'license',
      'licenceno',
      'licenseno',
      'licencenumber',
      'licensenumber',
      'lisans',
      'lisansno',
      'lisansnumarasi',
    ],
  },
};

/** The label of a row of totals, or a ruled line. */
const NO_NAME = /^(((genel |grand )?(toplam|total)|ortalama|average):?|[^\p{L}\p{N}]+|```\w*)$/iu;

// No rating is as low as 1.85, so "1.850" has one reading.
const isRating = (value: number): boolean => value === 0 || (value >= 10 && value < 5000);

/** Reads a sheet of entrants, or a bare list of names. Likely duplicates are warnings. */
export function readEntrants(source: Source): Reading<{ readonly entrants: EntrantRow[] }> {
  const sheet = openSheet(source, LAYOUT, 5);
  if (!sheet.ok) return sheet;
  const header = sheet.header.columns.size === 0 ? asBareList(sheet.header) : sheet.header;

  const entrants: EntrantRow[] = [];
  const reading = readRows({ ...sheet, header }, (row) => {
    const name = String(row.cell('name') ?? '').trim();
    if (NO_NAME.test(name)) {
      if (sheet.warnings.length >= MOST_PROBLEMS) return;
      sheet.warnings.push(problem(row.line, 'not-an-entrant', { value: excerpt(name) }));
    } else if (entrants.push(entrantOf(row, header.line === 0)) === MOST_PLAYERS + 1) {
      row.problems.push(problem(row.line, 'too-many-players', { limit: MOST_PLAYERS }));
    }
  });
  if (!reading.ok) return reading;
  const warnings = byLine([...reading.warnings, ...duplicateProblems(entrants)]);
  return { ok: true, entrants, warnings };
}

/** With no header, only a single column is safe to read: nothing says what a second one holds. */
function asBareList(header: Header): Header {
  const { grid } = header;
  const lines = grid.asLines?.() ?? grid;
  let isOneColumn = true;
  lines.each((cells) => {
    const [first = '', ...rest] = cells;
    // "Yılmaz, Ayşe" is a name; "Ayşe,Moda" and "Ayşe, 1500" are not.
    isOneColumn = rest.every(isBlank) && !/[;|]|,(?! \p{L})|,.*,/u.test(String(first));
    return isOneColumn;
  });
  if (!isOneColumn) return header;
  const columns = new Map([['name', 0]]);
  return { grid: lines, line: 0, cells: ['name'], columns, missing: [], repeated: [] };
}

function entrantOf(row: SheetRow, isBareList: boolean): EntrantRow {
  row.require('name');
  const name = [row.text('name'), row.text('surname')].join(' ').trim();
  const isUnrated = /^\s*[-–—]\s*$/.test(String(row.cell('rating')));
  return {
    line: row.line,
    name: isBareList ? name.replace(/^(\d+ ?[.)-] ?|[-•*] )(?=\p{L})/u, '') : name,
    club: row.text('club'),
    rating: isUnrated ? undefined : row.number('rating', isRating) || undefined,
    division: row.text('division'),
    licence: asTyped(row.text('licence')),
  };
}

/** A spreadsheet may show the licence 1001 as `1.001` or `1001,00`. */
function asTyped(licence: string | undefined): string | undefined {
  const digits = /^([1-9]\d{0,2}(?:[., ]\d{3})+|\d+)(?:[.,]00?)?$/.exec(licence ?? '')?.[1];
  return digits?.replace(/\D/g, '') ?? licence;
}
