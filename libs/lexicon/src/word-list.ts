import { TURKISH } from '@istaka/rules';
import { sortWords } from './lexicon.js';
import { MIN_WORD_LENGTH, isPlayableShape, toTileLetters } from './text.js';
import { findDamage } from './word-list-damage.js';
import { entriesOf, failure, type Entry, type WordListFailure } from './word-list-entries.js';

export const DROP_REASONS = [
  'several-words',
  'not-turkish-letters',
  'too-short',
  'too-long',
  'capitalised',
  'not-upper-case',
] as const;
export type DropReason = (typeof DROP_REASONS)[number];

export interface DroppedEntry {
  readonly entry: string;
  readonly line: number;
  readonly reason: DropReason;
}

export interface WordList {
  readonly ok: true;
  /** Tile letters in alphabet order, each word once. */
  readonly words: string[];
  /** In the file's order. A repeat of a kept word is not a loss, and is not listed. */
  readonly dropped: DroppedEntry[];
}

const TILE_LETTERS = new RegExp(`^[${TURKISH.alphabet}]*$`);
const LOWER_CASE = /\p{Ll}/u;
const UPPER_CASE = /\p{Lu}/u;

/** An organiser's own list: plain text with a word a line, or TDK's JSON index. */
export function readWordList(text: string): WordList | WordListFailure {
  const entries = entriesOf(text);
  if ('ok' in entries) return entries;
  const damage = findDamage(entries);
  if (damage) return damage;

  const upperCase = isUpperCaseList(entries);
  const words: string[] = [];
  const dropped: DroppedEntry[] = [];
  for (const { entry, line } of entries) {
    const word = toTileLetters(entry);
    const reason = shapeReason(word) ?? caseReason(entry, upperCase);
    if (reason) dropped.push({ entry, line, reason });
    else words.push(word);
  }
  return words.length > 0 ? { ok: true, words: sortWords(words), dropped } : noWords(dropped[0]);
}

/**
 * By majority, so that a stray title does not turn a whole upper-case list into proper nouns.
 * Phrases, and abbreviations without a vowel, say nothing about how the list writes its words.
 */
function isUpperCaseList(entries: Iterable<Entry>): boolean {
  let lead = 0;
  for (const { entry } of entries) {
    if (/[^\p{L}\p{M}]/u.test(entry)) continue;
    if (LOWER_CASE.test(entry)) lead--;
    else if (/[AEIİOÖUÜÂÎÛ]/.test(entry)) lead++;
  }
  return lead > 0;
}

function shapeReason(word: string): DropReason | null {
  if (isPlayableShape(word)) return null;
  if (/\s/.test(word)) return 'several-words';
  if (!TILE_LETTERS.test(word)) return 'not-turkish-letters';
  return word.length < MIN_WORD_LENGTH ? 'too-short' : 'too-long';
}

function caseReason(entry: string, upperCaseList: boolean): DropReason | null {
  if (upperCaseList) return LOWER_CASE.test(entry) ? 'not-upper-case' : null;
  return UPPER_CASE.test(entry) ? 'capitalised' : null;
}

/** Why an entry was dropped, for a person. */
export const DROP_EXPLANATIONS: Readonly<Record<DropReason, string>> = {
  'several-words': 'more than one word',
  'not-turkish-letters': 'a sign or letter outside the Turkish alphabet',
  'too-short': 'fewer than 2 letters',
  'too-long': 'more than 15 letters',
  capitalised: 'a capital, which marks a proper noun or abbreviation',
  'not-upper-case': 'lower case in an upper-case list',
};

function noWords(first: DroppedEntry | undefined): WordListFailure {
  if (!first) return failure('no-words', 1, 'The list is empty.');
  const example = `"${first.entry.slice(0, 40)}" has ${DROP_EXPLANATIONS[first.reason]}`;
  const message = `The list holds no playable word: ${example}. Expected one word a line.`;
  return failure('no-words', first.line, message);
}
