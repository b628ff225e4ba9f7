import { TURKISH } from '@istaka/rules';

const CIRCUMFLEXED: Readonly<Record<string, string>> = {
  â: 'a',
  î: 'i',
  û: 'u',
  Â: 'A',
  Î: 'İ',
  Û: 'U',
};

/** Typed Turkish text as upper-case tile letters. Whatever is no letter stays, to be refused. */
export function toTileLetters(text: string): string {
  return text
    .trim()
    .normalize('NFC')
    .replace(/[âîûÂÎÛ]/g, (letter) => CIRCUMFLEXED[letter] ?? letter)
    .replace(/([iİ])\u0307/g, '$1')
    .toLocaleUpperCase('tr');
}

const PLAYABLE = new RegExp(`^[${TURKISH.alphabet}]{2,15}$`);

/** Whether tile letters could lie on the board as a word. */
export function isPlayableShape(letters: string): boolean {
  return PLAYABLE.test(letters);
}
