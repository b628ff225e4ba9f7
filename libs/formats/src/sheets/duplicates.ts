import { searchKey } from '@istaka/lexicon';
import { tidy } from '../tidy.js';
import { problem, type FileProblem } from '../tournament-file/problems.js';

export interface Named {
  readonly name: string;
  readonly licence?: string;
}

export interface Duplicate<T> {
  /** A `similar-name` differs only in case, Turkish letters, punctuation or the order of words. */
  readonly code: 'same-licence' | 'same-name' | 'similar-name';
  readonly entrant: T;
  readonly earlier: T;
}

/** Each entrant who may be an earlier one again. Whether they are is the director's to say. */
export function findDuplicates<T extends Named>(entrants: readonly T[]): Duplicate<T>[] {
  const seen = new Map<string, T>();
  return entrants.flatMap((entrant) => {
    const words = searchKey(entrant.name).split(/[ ,.-]+/);
    const keys = [
      ['same-licence', searchKey(entrant.licence ?? '')],
      ['same-name', tidy(entrant.name)],
      ['similar-name', words.sort().join(' ').trim()],
    ] as const;
    const matches = keys.flatMap(([code, key]) => {
      const earlier = seen.get(`${code} ${key}`);
      if (!earlier && key !== '') seen.set(`${code} ${key}`, entrant);
      return earlier ? [{ code, entrant, earlier }] : [];
    });
    return matches.slice(0, 1);
  });
}

export function duplicateProblems(entrants: readonly (Named & { line: number })[]): FileProblem[] {
  return findDuplicates(entrants).map(
    ({ code, entrant: { line, name, licence = '' }, earlier }) => {
      const otherLine = earlier.line;
      if (code === 'same-licence') return problem(line, code, { value: licence, otherLine });
      if (code === 'same-name') return problem(line, code, { player: name, otherLine });
      return problem(line, code, { player: name, other: earlier.name, otherLine });
    },
  );
}
