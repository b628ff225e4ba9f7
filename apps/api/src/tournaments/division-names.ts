import { searchKey } from '@istaka/lexicon';

/** From 1, or 0 if none has that name. Case and Turkish marks do not tell two divisions apart. */
export function divisionNumberOf(names: readonly string[], name: string): number {
  return (
    names.indexOf(name) + 1 || names.findIndex((other) => searchKey(other) === searchKey(name)) + 1
  );
}

export function repeatedDivision(names: readonly string[]): string | undefined {
  const keys = names.map(searchKey);
  return names.find((name, at) => keys.indexOf(searchKey(name)) < at);
}

/** A division goes where its name goes. Those whose names are gone take the new names, in order. */
export function renumberedDivisions(
  before: readonly string[],
  after: readonly string[],
): (number | null)[] {
  const kept = before.map((name, at) =>
    after[at] === name ? at + 1 : divisionNumberOf(after, name),
  );
  const fresh = after.map((_, at) => at + 1).filter((number) => !kept.includes(number));
  return kept.map((number, at) =>
    number > 0 && kept.indexOf(number) === at ? number : (fresh.shift() ?? null),
  );
}
