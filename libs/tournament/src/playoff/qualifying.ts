import type { Division, PlayerId } from '../division.js';
import type { ScoringRules } from '../standings/scoring-rules.js';
import { asOfRound, standingsOf } from '../standings/standings.js';
import { PLAYOFF_SIZES, qualifyingRounds } from './playoff.js';

export interface Qualifiers {
  /** Best first. */
  readonly seeds: readonly PlayerId[];
  /** Those on both sides of the cut whom only the seeding rating, or the order of entry, parts. */
  readonly tiedAtCut: readonly PlayerId[];
}

/** A division that is too small for the playoff has the largest that it can fill, or none. */
export function playoffSizeFor({ entrants }: Division, rules: ScoringRules): number {
  const present = entrants.filter(({ withdrawn }) => !withdrawn).length;
  const most = Math.min(present, rules.playoff?.players ?? 0);
  return PLAYOFF_SIZES.findLast((size) => size <= most) ?? 0;
}

/** The best `size` after the rounds before the playoff, leaving out the `absent` alone. */
export function qualifiersOf(
  division: Division,
  rules: ScoringRules,
  size: number,
  absent: readonly PlayerId[],
): Qualifiers {
  const entrants = division.entrants.map((each) => ({
    ...each,
    withdrawn: absent.includes(each.id),
  }));
  const before = asOfRound({ ...division, entrants }, qualifyingRounds(division.rounds));
  const ranked = standingsOf(before, rules).filter(({ rank }) => rank !== null);
  const cut = ranked[size - 1]?.rank;
  const tied = cut === ranked[size]?.rank ? ranked.filter(({ rank }) => rank === cut) : [];
  return {
    seeds: ranked.slice(0, size).map(({ player }) => player),
    tiedAtCut: tied.map(({ player }) => player),
  };
}

/** Whether a director's own list can be the seeds: so many different players, all present. */
export function canBeSeeds(
  { entrants }: Division,
  seeds: readonly PlayerId[],
  size: number,
): boolean {
  const present = entrants.filter(({ id, withdrawn }) => !withdrawn && seeds.includes(id));
  return seeds.length === size && present.length === size;
}
