// It may run in a thread, so it imports no module of the API.
import { SimilarNames, nameKey } from '@istaka/lexicon';

/** More than this would only bury the likeliest. */
const MOST_ALIKE = 5;

export interface NamedPerson {
  readonly playerId: string;
  readonly name: string;
}

export interface AlikePair {
  readonly code: 'same-name' | 'similar-name';
  readonly one: string;
  readonly other: string;
}

/** For each name, the people whose names are like it or the same. */
export function peopleAlike(input: {
  people: readonly NamedPerson[];
  names: readonly string[];
}): Map<string, string[]> {
  const asked = new SimilarNames<string>();
  const found = new Map<string, string[]>(input.names.map((name) => [name, []]));
  for (const name of found.keys()) asked.add(name, name);
  for (const { playerId, name } of input.people) {
    for (const alike of asked.like(name)) {
      const ids = found.get(alike) ?? [];
      if (ids.length < MOST_ALIKE && !ids.includes(playerId)) ids.push(playerId);
    }
  }
  return found;
}

/** Each person with earlier ones whom they may be. Those with the same name come first. */
export function pairsAlike({ people }: { people: readonly NamedPerson[] }): AlikePair[] {
  const bearers = new Map<string, string[]>();
  const similar = new SimilarNames<string[]>();
  const pairs: AlikePair[] = [];
  for (const { playerId: other, name } of people) {
    const key = nameKey(name);
    const namesakes = bearers.get(key) ?? [];
    const others = similar.like(name).filter((group) => group !== namesakes);
    for (const one of namesakes) pairs.push({ code: 'same-name', one, other });
    for (const one of others.flat().slice(0, MOST_ALIKE))
      pairs.push({ code: 'similar-name', one, other });
    if (namesakes.length === 0) similar.add(name, namesakes);
    if (namesakes.length < MOST_ALIKE) namesakes.push(other);
    bearers.set(key, namesakes);
  }

  // A person is listed under their former names too, so a pair may have been found twice.
  const once = new Map<string, AlikePair>();
  for (const pair of pairs.sort((a, b) => a.code.localeCompare(b.code))) {
    const key = [pair.one, pair.other].sort().join();
    if (pair.one !== pair.other && !once.has(key)) once.set(key, pair);
  }
  return [...once.values()];
}
