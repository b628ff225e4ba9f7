import type { GcgWarning } from './game.js';
import type { Pragma } from './outline.js';

const READABLE = /^(utf-?(8|16(le|be)?)|(windows|cp)-?1254|iso-?8859-9|latin-?5)$/i;
const WESTERN = /^(iso-?8859-1|latin-?1|(windows|cp)-?1252)$/i;

// The only letters in which the Turkish and the Western code page differ.
const TURKISH_LETTERS = 'ĞİŞğış';
const WESTERN_LETTERS = 'ÐÝÞðýþ';

/**
 * Editors change a file's encoding and leave its `#character-encoding` line as it was, so the bytes
 * decide. The line counts only where they cannot: in a file with one byte for each character.
 */
export function isCodePageText(source: Uint8Array | string, text: string): boolean {
  return typeof source !== 'string' && source.length === text.length && /\P{ASCII}/u.test(text);
}

export function isWestern(declared: Pragma | undefined): boolean {
  return WESTERN.test(declared?.text ?? '');
}

export function asWestern(text: string): string {
  return [...text].map((mark) => WESTERN_LETTERS[TURKISH_LETTERS.indexOf(mark)] ?? mark).join('');
}

export function encodingWarnings(declared: Pragma | undefined): GcgWarning[] {
  if (!declared || READABLE.test(declared.text) || isWestern(declared)) return [];
  const message = 'this encoding is not supported: read as Windows-1254, so names may be wrong';
  return [{ line: declared.line, code: 'unknown-encoding', message }];
}
