import type { Tally } from '../standings/cards.js';
import type { GibsonRule } from './pairing.js';

export const DEFAULT_GIBSON_RULE: GibsonRule = { threshold: 500, prizes: 3 };

/** The chaser wins every game that is left, and the leader loses every one. */
export function canCatch(chaser: Tally, leader: Tally, threshold: number, rounds: number): boolean {
  return (
    (Math.round(12 * (chaser.wins + rounds - leader.wins)) ||
      Math.round(12 * (leader.losses + rounds - chaser.losses)) ||
      chaser.spread + threshold * rounds - leader.spread) >= 0
  );
}

export interface Race<T> {
  /** The leaders whose place nobody below can take. */
  readonly clinched: T[];
  /** Those who can no longer reach a prize, best first. */
  readonly outOfPrizes: T[];
}

export function raceOf<T extends Tally>(
  ranked: readonly T[],
  { threshold, prizes }: GibsonRule,
  roundsLeft: number,
): Race<T> {
  const catches = (chaser: Tally, leader: Tally): boolean =>
    canCatch(chaser, leader, threshold, roundsLeft);

  const clinched: T[] = [];
  for (const [at, leader] of ranked.slice(0, prizes).entries()) {
    if (ranked.slice(at + 1).some((chaser) => catches(chaser, leader))) break;
    clinched.push(leader);
  }
  const inPrizes = ranked.slice(0, prizes);
  const outOfPrizes = ranked
    .slice(prizes)
    .filter((chaser) => !inPrizes.some((leader) => catches(chaser, leader)));
  return { clinched, outOfPrizes };
}
