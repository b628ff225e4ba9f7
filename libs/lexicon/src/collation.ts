import { normalForm } from './normal-form.js';
import { toTileLetters } from './text.js';

/** The Turkish alphabet, with the three letters that foreign names add. */
export const COLLATION_ORDER = 'ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ';
const SORT_MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';

const ACCENTS = /[\u0300-\u036f]/g;
/** Latin letters whose base letter Unicode does not split off. */
const BASE_LETTERS: Readonly<Record<string, string>> = {
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ə: 'e',
  ς: 'σ',
};

/** Text without case or accents, so that a keyboard without Turkish letters finds any name. */
export function searchKey(text: string): string {
  const plain = normalForm(text, 'NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/\P{ASCII}/gu, (letter) => BASE_LETTERS[letter] ?? letter)
    .replace(/[‘’ʼ]/g, "'")
    .replace(/(?!\s)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return normalForm(plain);
}

/**
 * A key whose plain order is Turkish alphabet order: spaces, digits, letters, then other scripts.
 * It is ASCII, so JavaScript's `<` and PostgreSQL's COLLATE "C" agree on it.
 */
export function sortKey(text: string): string {
  return Array.from(toTileLetters(text), sortMarksOf).join('').replace(/ +/g, ' ').trim();
}

function sortMarksOf(character: string): string {
  const mark = SORT_MARKS[COLLATION_ORDER.indexOf(character)];
  if (mark !== undefined) return mark;
  if (/[\s\p{Pd}]/u.test(character)) return ' ';
  return Array.from(searchKey(character), (base) => {
    if (/\d/.test(base)) return base;
    if (/[a-z]/.test(base)) return sortMarksOf(toTileLetters(base));
    if (!/[\p{L}\p{M}\p{N}]/u.test(base)) return '';
    return `~${(base.codePointAt(0) ?? 0).toString(36).padStart(4, '0')}`;
  }).join('');
}

/** Turkish alphabet order for any text. Only identical texts compare as equal. */
export function compareTurkish(a: string, b: string): number {
  return compareCodeUnits(sortKey(a), sortKey(b)) || compareCodeUnits(a, b);
}

function compareCodeUnits(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
