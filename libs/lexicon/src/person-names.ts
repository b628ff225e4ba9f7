import { searchKey } from './collation.js';
import { normalForm } from './normal-form.js';

/** In a shorter name, one other letter makes another name: Can, Cem. */
const FEWEST_LETTERS_FOR_A_SLIP = 5;

function givenNameFirst(name: string): string {
  const [surname, given, ...more] = name.split(',');
  return given === undefined || more.length > 0 ? name : `${given} ${surname ?? ''}`;
}

/**
 * Two names with one key are one name. It leaves out letter case by Turkish rules, spacing, the
 * Unicode form, a circumflex, and the order of "Surname, Given". Keys are stored, so a change here
 * needs a migration.
 */
export function nameKey(name: string): string {
  const lowerCase = normalForm(givenNameFirst(name).replace(/\p{Cf}/gu, ''), 'NFD')
    .replace(/[iI][\u0302\u0307]+|ı\u0302/g, 'i')
    .replace(/I(?!\p{M})/gu, 'ı')
    .toLowerCase()
    .replace(/([au])\u0302/g, '$1')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
  return normalForm(lowerCase);
}

function plainWords(name: string): string[] {
  return searchKey(givenNameFirst(name)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** One letter more, less or other, or two neighbours swapped. */
function isOneSlipApart(one: string, other: string): boolean {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const [rest, otherRest] = [one.slice(start), other.slice(start)];
  const swapped = rest.slice(1, 2) + rest.slice(0, 1) + rest.slice(2);
  return (
    [rest, rest.slice(1), swapped].includes(otherRest) ||
    [rest, rest.slice(1)].includes(otherRest.slice(1))
  );
}

interface Spelling {
  /** Without spaces, so that Ayşenur meets Ayşe Nur. */
  readonly letters: string;
  readonly sortedWords: string;
  /** Names that are alike share at least one of these. */
  readonly clues: readonly string[];
}

function spellingOf(name: string): Spelling {
  const words = plainWords(name);
  const letters = words.join('');
  const sortedWords = words.toSorted().join(' ');
  // "Oyuncu 1" and "Oyuncu 2" were numbered to keep them apart.
  const digits = letters.replace(/\D/g, '');
  const shortened =
    letters.length < FEWEST_LETTERS_FOR_A_SLIP
      ? []
      : Array.from(letters, (_, at) => letters.slice(0, at) + letters.slice(at + 1));
  const clues = [letters, sortedWords, ...shortened].map((clue) => `${digits} ${clue}`);
  return { letters, sortedWords, clues: letters ? [...new Set(clues)] : [] };
}

/**
 * Finds the names that may be the same person's: they differ in Turkish letters, punctuation, the
 * order of words, or by one slip of the finger. A search costs the same however many it holds.
 */
export class SimilarNames<Item> {
  private readonly byClue = new Map<string, { item: Item; spelling: Spelling }[]>();

  add(name: string, item: Item): void {
    const entry = { item, spelling: spellingOf(name) };
    for (const clue of entry.spelling.clues) {
      const entries = this.byClue.get(clue);
      if (entries) entries.push(entry);
      else this.byClue.set(clue, [entry]);
    }
  }

  /** Those with the very same name are among them. */
  like(name: string): Item[] {
    const { letters, sortedWords, clues } = spellingOf(name);
    const found = clues
      .flatMap((clue) => this.byClue.get(clue) ?? [])
      .filter(
        ({ spelling }) =>
          spelling.sortedWords === sortedWords || isOneSlipApart(spelling.letters, letters),
      );
    return [...new Set(found.map(({ item }) => item))];
  }
}
