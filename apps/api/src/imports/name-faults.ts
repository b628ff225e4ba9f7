import { nameKey } from '@istaka/lexicon';
import type { EntityManager } from 'typeorm';
import { aliasesAmong, refusalOfNewName } from '../people/index.js';
import { unreadableRows, type Refusal } from '../platform/index.js';
import { playersByName, type NameMatches } from './imported-names.js';
import type { ResultsFile } from './results-file.js';

const MOST_FAULTS = 50;

/** For each name, a text that is the same for all names of one person. */
export async function identitiesOf(
  manager: EntityManager,
  matches: NameMatches,
): Promise<Map<string, string>> {
  const aliases = await aliasesAmong(manager, [...playersByName(matches).values()]);
  const known = [...playersByName(matches)].map(
    ([name, id]) => [name, aliases.get(id) ?? id] as const,
  );
  const [byName, byKey] = [new Map(known), new Map(known.map(([name, id]) => [nameKey(name), id]))];
  const identityOf = (name: string): string =>
    byName.get(name) ?? byKey.get(nameKey(name)) ?? nameKey(name);
  return new Map([...matches.keys()].map((name) => [name, identityOf(name)]));
}

/** A new name that nobody may have, or a person who plays against themselves. */
export function refusalOfNames(
  { games, lines }: ResultsFile,
  matches: NameMatches,
  identities: ReadonlyMap<string, string>,
): Refusal | null {
  for (const [name, line] of lines) {
    const isNew = matches.get(name)?.kind === 'new';
    const refusal = isNew && refusalOfNewName(name, 'person', { field: 'name', line });
    if (refusal) return refusal;
  }
  const faults = games.flatMap(({ line, names }) => {
    const people = names.map((name) => identities.get(name));
    const second = people.findIndex((person, seat) => people.indexOf(person) < seat);
    if (second < 0) return [];
    const [player = '', other = ''] = [names[people.indexOf(people[second])], names[second]];
    const message = `${player} and ${other} are one person, who cannot play against themselves.`;
    return { line, code: 'same-person', message, facts: { player, other } };
  });
  return faults.length > 0 ? unreadableRows(faults.slice(0, MOST_FAULTS)) : null;
}
