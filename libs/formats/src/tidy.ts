import { normalForm } from '@istaka/lexicon';

/** One line with single spaces, in NFC, and without the characters that nobody sees. */
export function tidy(text: string): string {
  const line = text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return normalForm(line);
}
