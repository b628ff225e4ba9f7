/** Its members meet every condition that is given. Both ends of a range are in it. */
export interface Category {
  readonly minAge?: number;
  readonly maxAge?: number;
  readonly minRating?: number;
  readonly maxRating?: number;
  /** Clubs or schools. */
  readonly clubs?: readonly string[];
  /** Chosen by hand, for what no figure tells: women, first-timers, a school year. */
  readonly entrants?: readonly number[];
}

export interface EntrantFacts {
  readonly entrant: number;
  /** The age that they reach in the year of the event. */
  readonly age: number | null;
  /** The seeding rating. */
  readonly rating: number;
  readonly club: string | null;
}

function isWithin(value: number | null, least?: number, most?: number): boolean {
  if (least === undefined && most === undefined) return true;
  return value !== null && value >= (least ?? value) && value <= (most ?? value);
}

/** A rating counts as it is shown, rounded, so that nobody falls between two bands. */
export function isInCategory(facts: EntrantFacts, category: Category): boolean {
  const { minAge, maxAge, minRating, maxRating, clubs, entrants } = category;
  return (
    isWithin(facts.age, minAge, maxAge) &&
    isWithin(Math.round(facts.rating), minRating, maxRating) &&
    (clubs?.some((club) => club === facts.club) ?? true) &&
    (entrants?.includes(facts.entrant) ?? true)
  );
}
