// What a preview says, and asks, about the names of a file.
import type { FileProblem, ResultsImport, SimilarName } from '@istaka/contracts';
import { SimilarNames, nameKey } from '@istaka/lexicon';
import type { EntityManager } from 'typeorm';
import {
  erasedNameWarning,
  peopleNamedAlike,
  profilesBy,
  similarNameWarning,
  type ImportedName,
} from '../people/index.js';
import type { NameMatches } from './imported-names.js';
import type { ResultsFile } from './results-file.js';

export const LISTED_NAMES = 200;

type Review = NonNullable<ResultsImport['review']>;
type Doubt = Omit<SimilarName, 'opponents'>;

export interface NamesInFile {
  readonly file: ResultsFile;
  readonly matches: NameMatches;
  readonly identities: ReadonlyMap<string, string>;
  /** Those in games that are not stored yet. Of the rest, nothing needs asking. */
  readonly needed: readonly string[];
}

/** The needed names of one kind, each under its first spelling. */
export function namesOfKind(
  { matches, identities, needed }: NamesInFile,
  kind: ImportedName['kind'],
): string[] {
  const first = new Map<string | undefined, string>();
  for (const name of needed) {
    const identity = identities.get(name);
    if (matches.get(name)?.kind === kind && !first.has(identity)) first.set(identity, name);
  }
  return [...first.values()];
}

/** For each name, whom it meets in the file, as identities. */
function opponentsIn({ file, identities }: NamesInFile): (name: string) => ReadonlySet<string> {
  const met = new Map<string, Set<string>>();
  for (const { names } of file.games) {
    const people = names.map((name) => identities.get(name) ?? '');
    for (const person of people) {
      const opponents = met.get(person) ?? new Set();
      for (const other of people) if (other !== person) opponents.add(other);
      met.set(person, opponents);
    }
  }
  return (name) => met.get(identities.get(name) ?? '') ?? new Set();
}

async function doubtsAbout(
  manager: EntityManager,
  names: NamesInFile,
  opponentsOf: (name: string) => ReadonlySet<string>,
): Promise<Doubt[]> {
  const { matches, identities } = names;
  const fresh = namesOfKind(names, 'new');
  const alike = await peopleNamedAlike(manager, fresh);
  const earlier = new SimilarNames<string>();
  const doubts: Doubt[] = [];
  for (const name of fresh) {
    if (doubts.length === LISTED_NAMES) break;
    const met = opponentsOf(name);
    const fits = new Set([...(matches.get(name)?.candidates ?? []), ...(alike.get(name) ?? [])]);
    const candidates = [...fits].filter((id) => !met.has(id));
    const otherName = earlier.like(name).find((other) => !met.has(nameKey(other))) ?? null;
    if (candidates.length > 0 || otherName)
      doubts.push({ name, candidates, otherName, playerId: null });
    earlier.add(name, name);
  }
  for (const name of namesOfKind(names, 'known')) {
    const { remembered, candidates: fits = [] } = matches.get(name) ?? {};
    const candidates = fits.filter((id) => !opponentsOf(name).has(id));
    if (remembered === 'chosen' && candidates.length > 1)
      doubts.push({ name, candidates, otherName: null, playerId: identities.get(name) ?? null });
  }
  return doubts.slice(0, LISTED_NAMES);
}

async function warningsOf(
  manager: EntityManager,
  { file: { lines }, matches }: NamesInFile,
  doubts: readonly Doubt[],
): Promise<FileProblem[]> {
  const lineOf = (name: string): number => lines.get(name) ?? 1;
  const people = await profilesBy(
    manager,
    'id',
    doubts.flatMap(({ candidates }) => candidates),
  );
  const similar = doubts.flatMap(({ name, candidates: [id = ''], otherName, playerId }) => {
    const known = playerId ? undefined : people.get(id);
    if (known) return similarNameWarning(lineOf(name), name, known);
    if (!otherName) return [];
    const facts = { player: name, other: otherName, otherLine: lineOf(otherName) };
    const message = `${name} may be the same person as ${otherName} on line ${String(facts.otherLine)}`;
    return { line: lineOf(name), code: 'similar-name', message, facts };
  });
  const erased = [...matches].filter(([, { kind }]) => kind === 'erased');
  return [...similar, ...erased.map(([name]) => erasedNameWarning(lineOf(name)))];
}

export async function reviewNames(
  manager: EntityManager,
  names: NamesInFile,
): Promise<Pick<Review, 'ambiguous' | 'similar' | 'warnings'>> {
  const opponentsOf = opponentsIn(names);
  const doubts = await doubtsAbout(manager, names, opponentsOf);
  const ambiguous = namesOfKind(names, 'ambiguous').map((name) => ({
    name,
    candidates: (names.matches.get(name)?.candidates ?? []).filter(
      (id) => !opponentsOf(name).has(id),
    ),
  }));
  const asked = [...ambiguous, ...doubts].map(({ name }) => name);
  const withOpponents = <Item extends { name: string }>(
    item: Item,
  ): Item & { opponents: string[] } => ({
    ...item,
    opponents: asked.filter((other) =>
      opponentsOf(item.name).has(names.identities.get(other) ?? ''),
    ),
  });
  return {
    ambiguous: ambiguous.map(withOpponents),
    similar: doubts.map(withOpponents),
    warnings: await warningsOf(manager, names, doubts),
  };
}
