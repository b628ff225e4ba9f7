import { BOARD_SIZE, TURKISH } from '@istaka/rules';
import { normalForm } from './normal-form.js';

export const MIN_WORD_LENGTH = 2;
const MAX_WORD_LENGTH = BOARD_SIZE;

const PLAYABLE = new RegExp(`^[${TURKISH.alphabet}]{${MIN_WORD_LENGTH},${MAX_WORD_LENGTH}}$`);
const PLAIN_LETTERS = /^[A-Za-zÇĞİÖŞÜçğıöşü]*$/;

/** Typed Turkish text as upper-case tile letters. Whatever is no letter stays, to be refused. */
export function toTileLetters(text: string): string {
  if (PLAIN_LETTERS.test(text)) return text.replaceAll('i', 'İ').toUpperCase();
  // Soft hyphens and zero-width marks come along, unseen, with pasted text.
  const upperCase = normalForm(text.replace(/\p{Cf}/gu, '').trim(), 'NFD')
    .replace(/i[\u0302\u0307]*|I[\u0302\u0307]+|ı\u0302/g, 'İ')
    .replace(/([aAuU])\u0302/g, '$1')
    // Only these: upper-casing everything would make tiles of ß and ﬁ.
    .replace(/[a-zı]+/g, (letters) => letters.toUpperCase());
  return normalForm(upperCase);
}

/** Whether tile letters could lie on the board as a word. */
export function isPlayableShape(letters: string): boolean {
  return PLAYABLE.test(letters);
}
