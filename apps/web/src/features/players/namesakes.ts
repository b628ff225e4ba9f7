import { nameKey } from '@istaka/lexicon';

export interface Person {
  readonly displayName: string;
  readonly number: number;
  readonly club?: string | null;
}

export const dotted = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

/** Null where the name ends in the number already, as a masked one does. */
function tagOf({ displayName, number }: Person): string | null {
  return displayName.endsWith(` #${number}`) ? null : `#${number}`;
}

/** `#12 · Bursa`, to stand beside the name. */
export function marksOf(person: Person): string {
  return dotted(tagOf(person), person.club);
}

/** `Ali Kaya #12 · Bursa` */
export function labelOf(person: Person): string {
  return dotted([person.displayName, tagOf(person)].filter(Boolean).join(' '), person.club);
}

/** Names each of a group. Only namesakes get more: the club, and the number if that is not enough. */
export function namesApart(people: readonly Person[]): (person: Person) => string {
  const bearers = new Map<string, Person[]>();
  for (const person of people) {
    const key = nameKey(person.displayName);
    bearers.set(key, [...(bearers.get(key) ?? []), person]);
  }
  return (person) => {
    const { displayName, number, club } = person;
    const others = (bearers.get(nameKey(displayName)) ?? []).filter(
      (other) => other.number !== number,
    );
    if (others.length === 0) return displayName;
    const clubTells = club && others.every((other) => nameKey(other.club ?? '') !== nameKey(club));
    return clubTells ? dotted(displayName, club) : labelOf(person);
  };
}

interface Entrant {
  readonly number: number;
  readonly name: string;
  readonly playerNumber: number;
  readonly club: string | null;
}

const namesOfFields = new WeakMap<readonly Entrant[], ReadonlyMap<number, string>>();

/** A tournament's names by entrant's number. Every row of a table asks, so they are kept. */
export function entrantNames(entrants: readonly Entrant[]): ReadonlyMap<number, string> {
  const kept = namesOfFields.get(entrants);
  if (kept) return kept;
  const personOf = ({ name, playerNumber, club }: Entrant): Person => ({
    displayName: name,
    number: playerNumber,
    club,
  });
  const nameOf = namesApart(entrants.map(personOf));
  const names = new Map(entrants.map((each) => [each.number, nameOf(personOf(each))]));
  namesOfFields.set(entrants, names);
  return names;
}
