import type { UploadedLexicon } from '@istaka/contracts';
import { wordsMissingFrom, type Lexicon } from '@istaka/lexicon';
import { wordsOfText, type LexiconText } from './lexicon-text.js';

type Changes = NonNullable<UploadedLexicon['changes']>;

const LISTED_CHANGES = 200;

function shortestOf(words: string[]): Changes['added'] {
  const shortest = words.sort((a, b) => a.length - b.length).slice(0, LISTED_CHANGES);
  return { count: words.length, words: shortest };
}

export function changesFrom(
  before: Pick<LexiconText, 'hash' | 'text'>,
  { words }: Lexicon,
): Changes {
  const earlier = wordsOfText(before.text);
  const added = shortestOf(wordsMissingFrom(earlier, words));
  const removed = shortestOf(wordsMissingFrom(words, earlier));
  return { from: before.hash, kept: words.length - added.count, added, removed };
}
