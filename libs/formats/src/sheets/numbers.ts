import type { Cell } from './grid.js';

const PLAIN = /^-?\d{1,9}$/;
const TURKISH = /^[+-]?(\d+|[1-9]\d{0,2}([. ]\d{3})+)(,\d+)?(E[+-]\d\d)?$/;
const ENGLISH = /^[+-]?(\d+|[1-9]\d{0,2}([, ]\d{3})+)(\.\d*)?(E[+-]\d\d)?$/;

/** Every number that the cell could mean: `1.234` is one thing in Turkish and another in English. */
export function readingsOfNumber(cell: Cell): number[] {
  if (typeof cell === 'number') return [cell];
  if (PLAIN.test(cell)) return [Number(cell) || 0];
  const text = cell
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'|^"|"$/g, '')
    .replace(/^[−–]/, '-');
  const readings = [
    ...(TURKISH.test(text) ? [text.replace(/[. ]/g, '').replace(',', '.')] : []),
    ...(ENGLISH.test(text) ? [text.replace(/[, ]/g, '')] : []),
  ];
  return [...new Set(readings.map((reading) => Number(reading) || 0))];
}
