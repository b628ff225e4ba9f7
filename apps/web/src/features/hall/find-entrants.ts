import { searchKey } from '@istaka/lexicon';

const wordsOf = (text: string): string[] => searchKey(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Those whose number was typed, or whose name has a word that begins with each typed word. `nameOf`
 * gives names as the page shows them, so the hidden letters of a masked one find nothing.
 */
export function findEntrants<Entrant extends { readonly number: number }>(
  entrants: readonly Entrant[],
  nameOf: (entrant: number) => string,
  typed: string,
): Entrant[] {
  const wanted = wordsOf(typed);
  if (wanted.length === 0) return [];
  const byNumber = entrants.filter(({ number }) => String(number) === wanted.join(' '));
  const byName = entrants.filter(({ number }) => {
    const words = wordsOf(nameOf(number));
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  });
  return [...new Set([...byNumber, ...byName])];
}
