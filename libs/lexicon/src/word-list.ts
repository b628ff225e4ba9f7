import { TURKISH } from '@istaka/rules';
import { sortWords } from './lexicon.js';
import { MIN_WORD_LENGTH, isPlayableShape, toTileLetters } from './text.js';
import { findDamage } from './word-list-damage.js';
import { entriesOf } from './word-list-entries.js';
import type { Annotation, Entry } from './word-list-entry.js';
import { failure, type WordListFailure } from './word-list-failure.js';

export const DROP_REASONS = [
  'several-words',
  'not-turkish-letters',
  'too-short',
  'too-long',
  'capitalised',
  'not-upper-case',
  'marked-as-name',
  'not-an-entry',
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

/** The lines that hold more than their word, in one way. */
export interface AnnotatedLines {
  readonly kind: Annotation;
  readonly count: number;
  /** The first of them, and the word that was read from it. */
  readonly line: number;
  readonly entry: string;
}

/** Each entry of the file is a word, a repeat or dropped. */
export interface WordListReport extends WordList {
  readonly repeats: number;
  readonly annotated: AnnotatedLines[];
}

const TILE_LETTERS = new RegExp(`^[${TURKISH.alphabet}]*$`);
// A change of case often skips â, î and û, so they tell nothing, except as a word's initial capital.
const LOWER_CASE = /(?![âîû]|[aiu]\u0302)\p{Ll}/u;
const UPPER_CASE = /^\p{Lu}|(?![ÂÎÛ]|[AIU]\u0302)\p{Lu}/u;

/** An organiser's own list: lines, columns, a hunspell or Zemberek dictionary, or JSON. */
export function readWordList(text: string): WordList | WordListFailure {
  const report = reportOnWordList(text);
  return report.ok ? { ok: true, words: report.words, dropped: report.dropped } : report;
}

/** The same, with all that a preview tells of how the file was read. */
export function reportOnWordList(text: string): WordListReport | WordListFailure {
  const entries = entriesOf(text);
  if ('ok' in entries) return entries;
  const damage = findDamage(entries);
  if (damage) return damage;

  const upperCase = isUpperCaseList(entries);
  const kept: string[] = [];
  const dropped: DroppedEntry[] = [];
  const annotated = new Map<Annotation, AnnotatedLines>();
  for (const { entry, line, leftOut, annotation: kind } of entries) {
    const word = toTileLetters(entry);
    const reason = leftOut ?? shapeReason(word) ?? caseReason(entry, upperCase);
    if (reason) dropped.push({ entry, line, reason });
    else kept.push(word);
    if (kind && !reason) {
      const seen = annotated.get(kind) ?? { kind, count: 0, line, entry };
      annotated.set(kind, { ...seen, count: seen.count + 1 });
    }
  }
  if (kept.length === 0) return noWords(dropped.find(isEntry) ?? dropped[0]);
  const words = sortWords(kept);
  const repeats = kept.length - words.length;
  return { ok: true, words, dropped, repeats, annotated: [...annotated.values()] };
}

const isEntry = ({ reason }: DroppedEntry): boolean => reason !== 'not-an-entry';

/**
 * By majority, so that a stray title does not turn a whole upper-case list into proper nouns.
 * Phrases, and abbreviations without a vowel, say nothing about how the list writes its words.
 */
function isUpperCaseList(entries: Iterable<Entry>): boolean {
  let lead = 0;
  for (const { entry, leftOut } of entries) {
    if (leftOut || /[^\p{L}\p{M}]/u.test(entry)) continue;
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
  'marked-as-name': 'the attribute of a proper noun or abbreviation',
  'not-an-entry': 'a heading, a comment, a count or no word',
};

function noWords(first: DroppedEntry | undefined): WordListFailure {
  if (!first) return failure('no-words', 1, 'The list is empty.');
  const example = `"${first.entry.slice(0, 40)}" has ${DROP_EXPLANATIONS[first.reason]}`;
  const message = `The list holds no playable word: ${example}. Expected one word a line.`;
  return failure('no-words', first.line, message);
}
