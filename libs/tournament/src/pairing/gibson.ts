import type { Tally } from '../standings/cards.js';
import type { GibsonRule } from './pairing.js';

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
  // The chaser wins every game that is left, and the leader loses every one.
  const canCatch = (chaser: Tally, leader: Tally): boolean =>
    (Math.round(12 * (chaser.wins + roundsLeft - leader.wins)) ||
      Math.round(12 * (leader.losses + roundsLeft - chaser.losses)) ||
      chaser.spread + threshold * roundsLeft - leader.spread) >= 0;

  const clinched: T[] = [];
  for (const [at, leader] of ranked.slice(0, prizes).entries()) {
    if (ranked.slice(at + 1).some((chaser) => canCatch(chaser, leader))) break;
    clinched.push(leader);
  }
  const inPrizes = ranked.slice(0, prizes);
  const outOfPrizes = ranked
    .slice(prizes)
    .filter((chaser) => !inPrizes.some((leader) => canCatch(chaser, leader)));
  return { clinched, outOfPrizes };
}
