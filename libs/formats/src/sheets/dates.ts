import { searchKey } from '@istaka/lexicon';
import type { Cell, Grid } from './grid.js';

const DAY = 86_400_000;
const MONTHS = [
  'oca sub mar nis may haz tem agu eyl eki kas ara'.split(' '),
  'jan feb mar apr may jun jul aug sep oct nov dec'.split(' '),
];
const TIME = /[t ] ?\d\d?:\d\d[\d:.]*( ?[ap]m| ?z| ?utc| ?[+-]\d\d:?\d\d)?$/;

/** Nothing for a day that does not exist, or lies outside 1900 to 2199. */
export function isoDate(year: number, month: number, day: number): string | undefined {
  if (!(year >= 1900 && year < 2200)) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

/** Every day that the cell could mean. With dots the day is first; with slashes, who knows. */
export function readingsOfDate(cell: Cell, epoch: number): string[] {
  const text = searchKey(String(cell).slice(0, 60)).replace(TIME, '');
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    return [new Date((parseInt(text) + epoch) * DAY).toISOString().slice(0, 10)];
  }
  const readings = partsOf(text).flatMap(([year, month, day]) => isoDate(year, month, day) ?? []);
  return [...new Set(readings)];
}

export type DateOrder = 'day-first' | 'month-first' | 'unknown';

/** A column that holds 15/03/2026 has the day first, unless it holds 03/15/2026 too. */
export function dateOrderIn(grid: Grid, column: number): DateOrder {
  const orders = new Set<DateOrder>();
  grid.each((cells) => {
    const [, a, b] = /^(\d\d?)[/-](\d\d?)[/-]\d{4}/.exec(String(cells[column]).trim()) ?? [];
    if (Number(a) > 12) orders.add('day-first');
    if (Number(b) > 12) orders.add('month-first');
    return orders.size < 2;
  });
  const [order = 'unknown', other] = orders;
  return other ? 'unknown' : order;
}

/** Of two readings, the one with the day first leads. */
function partsOf(text: string): [year: number, month: number, day: number][] {
  const words = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.split(/[ ./,-]+/);
  if (words.length !== 3) return [];
  const [a = NaN, b = NaN, c = NaN] = words.map(Number);
  if (a > 31) return [[a, b, c]];
  if (Number.isNaN(a)) return [[c, monthOf(words[0]), b]];
  if (Number.isNaN(b)) return [[c, monthOf(words[1]), a]];
  if (text.includes('.')) return [[c, b, a]];
  return [
    [c, b, a],
    [c, a, b],
  ];
}

function monthOf(word = ''): number {
  return 1 + Math.max(...MONTHS.map((names) => names.indexOf(word.slice(0, 3))));
}
