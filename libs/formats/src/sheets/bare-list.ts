import { tidy } from '../tidy.js';
import { isBlank, type Cell, type Grid } from './grid.js';
import type { Header } from './header.js';

const NUMBER = String.raw`(\(\d{1,4}\)|#\d{1,4}[.:]?|\d{1,4} ?[.):–—-][)-]?|\d\uFE0F?\u20E3)`;
const BULLET = '([•·▪◦●] ?|[-–—*] )';
const MARK = new RegExp(`^(${NUMBER} ?|${BULLET})(?=\\p{L})`, 'u');
const PLAIN_NUMBER = /^\d{1,3} (?=\p{L})/u;
const MARK_ALONE = new RegExp(`^(${NUMBER}|\\d{1,4}|[•·▪◦●*–—-])$`, 'u');
const FIRST_ITEM = /^[(#]?0?1(?!\d)/;

/** "1. Ali Kaya" is Ali Kaya. So is "1 Ali Kaya", in a list that has no header. */
export function withoutListMark(name: string, isBareList: boolean): string {
  if (MARK.test(name)) return name.replace(MARK, '');
  return isBareList ? name.replace(PLAIN_NUMBER, '') : name;
}

/** Word and Excel put a tab after the number, which makes it a cell of its own. */
function withMarksJoined(grid: Grid): Grid {
  const joined = (cells: readonly (Cell | undefined)[]): Cell[] => {
    const filled = cells.flatMap((cell) => (cell === undefined || isBlank(cell) ? [] : [cell]));
    const [first, name, ...rest] = filled;
    const mark = tidy(String(first).slice(0, 20));
    if (!MARK_ALONE.test(mark) || !/\p{L}|^$/u.test(String(name ?? ''))) return filled;
    const number = /\d+/.exec(mark)?.[0];
    return [`${number ? `${number}.` : '-'} ${name ?? ''}`, ...rest];
  };
  return { ...grid, each: (visit) => grid.each((cells, line) => visit(joined(cells), line)) };
}

/** With no header, only a single column is safe to read: nothing says what a second one holds. */
export function asBareList(header: Header): Header {
  const grid = withMarksJoined(header.grid.asLines?.() ?? header.grid);
  const titleLines = titleLinesOf(grid);
  let isOneColumn = true;
  grid.each(([first = '', ...rest], line) => {
    // "Yılmaz, Ayşe" is a name; "Ayşe,Moda" and "Ayşe, 1500" are not.
    const isList = line > titleLines && /[;|]|,(?! \p{L})|,.*,/u.test(String(first));
    isOneColumn = rest.length === 0 && !isList;
    return isOneColumn;
  });
  if (!isOneColumn) return header;
  const columns = new Map([['name', 0]]);
  return { grid, line: 0, cells: ['name'], columns, missing: [], repeated: [] };
}

const MOST_TITLES = 3;

/** The last line above a numbered list, or 0. A message starts with a few words before its "1.". */
export function titleLinesOf(grid: Grid): number {
  let [titles, lastTitle, found] = [0, 0, 0];
  grid.each(([first], line) => {
    if (first === undefined) return true;
    const text = tidy(String(first).slice(0, 80));
    if (FIRST_ITEM.test(text) && withoutListMark(text, true) !== text) found = lastTitle;
    lastTitle = line;
    return ++titles <= MOST_TITLES;
  });
  return found;
}
