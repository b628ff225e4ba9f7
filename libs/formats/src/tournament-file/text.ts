import { decodeText, searchKey } from '@istaka/lexicon';
import { strFromU8 } from 'fflate';
import type { ReadingOptions } from './file.js';
import { problem, unreadable, type Unreadable } from './problems.js';

/** The bytes of a file, or pasted text. */
export type Source = Uint8Array | string;

export const MEGABYTE = 1024 * 1024;

/** The text with plain line endings, and no byte order mark or DOS end mark. */
export function textOf(
  source: Source,
  megabytes: number,
  { latin1 }: ReadingOptions = {},
): string | Unreadable {
  if (source.length > megabytes * MEGABYTE) {
    return unreadable([problem(1, 'too-large', { limit: megabytes })]);
  }
  const decode = latin1 ? (bytes: Uint8Array): string => strFromU8(bytes, true) : decodeText;
  const text = typeof source === 'string' ? source : decode(source);
  if (text.includes('\0')) return unreadable([problem(1, 'not-text', {})]);
  return text
    .slice(0, text.endsWith('\x1a') ? -1 : undefined)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n');
}

/** "Bye", "Z Bye" or "Bye 2", but not Anna Bye; and the Turkish "Bay", but not Bay Ali. */
export function isByeName(name: string): boolean {
  return /^(bay|((\w|z+),? )?\W?bye\W?( ?(\w|\d+))?)$/.test(searchKey(name));
}

/** A no-break space before each number in a name keeps it from being read as a score. */
export function withNumbersTied(name: string): string {
  return name.replace(/ (?=[+-]?\d)/g, '\u00a0');
}

/** The words of a row. A no-break space parts them too, unless it ties a number to a name. */
export function wordsOf(row: string): string[] {
  const plain = row.includes(' ') ? row : row.replaceAll('\u00a0', ' ');
  return plain
    .split(/[ \t]+/)
    .map((word) => word.trim())
    .filter((word) => word !== '');
}
