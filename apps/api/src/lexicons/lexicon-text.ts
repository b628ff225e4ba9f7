import type { Lexicon } from '@istaka/lexicon';

/** A lexicon as it is stored: `text` is the very text that was hashed. */
export interface LexiconText {
  readonly hash: string;
  readonly text: string;
  readonly wordCount: number;
}

export function lexiconTextOf({ hash, words }: Lexicon): LexiconText {
  return { hash, text: [...words, ''].join('\n'), wordCount: words.length };
}

export function wordsOfText(text: string): string[] {
  return text.split('\n').slice(0, -1);
}
