import { SimilarNames, nameKey, searchKey } from '@istaka/lexicon';
import { problem, type FileProblem } from '../tournament-file/problems.js';

export interface Named {
  readonly name: string;
  readonly licence?: string;
}

export interface Duplicate<T> {
  /** As `nameKey` and `SimilarNames` judge them. */
  readonly code: 'same-licence' | 'same-name' | 'similar-name';
  readonly entrant: T;
  readonly earlier: T;
}

/** Each entrant who may be an earlier one again. Whether they are is the director's to say. */
export function findDuplicates<T extends Named>(entrants: readonly T[]): Duplicate<T>[] {
  const byLicence = new Map<string, T>();
  const byName = new Map<string, T>();
  const similar = new SimilarNames<T>();
  return entrants.flatMap((entrant) => {
    const [licence, name] = [searchKey(entrant.licence ?? ''), nameKey(entrant.name)];
    const namesake = byName.get(name);
    const matches = [
      ['same-licence', byLicence.get(licence)],
      ['same-name', namesake],
      ['similar-name', namesake ? undefined : similar.like(entrant.name)[0]],
    ] as const;
    if (licence && !byLicence.has(licence)) byLicence.set(licence, entrant);
    if (!namesake) {
      byName.set(name, entrant);
      similar.add(entrant.name, entrant);
    }
    return matches
      .flatMap(([code, earlier]) => (earlier ? { code, entrant, earlier } : []))
      .slice(0, 1);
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
