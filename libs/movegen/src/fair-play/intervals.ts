// A player's own figures get 95% intervals. A usual range holds 99 in 100 of their peers.
import { meanWithError } from '../simulation/estimate.js';
import { sumOfTallies, type BlankTally, type Tally } from './figures.js';

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.96;
const Z_99 = 2.576;
/** A count is whole, so a normal range for one needs this much more on each side. */
const CONTINUITY = 0.5;

/** Student's t for the normal quantile `z`, by Fisher's expansion. Within 5% from three values up. */
function studentT(z: number, freedom: number): number {
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160,
  ];
  return terms.reduce((sum, term, power) => sum + term / freedom ** power, 0);
}

const scatterOf = ([count, sum, squares]: Tally): number => Math.max(0, squares - sum ** 2 / count);

function around(value: number, margin: number, most = Infinity): Interval {
  return { value, low: Math.max(0, value - margin), high: Math.min(most, value + margin) };
}

/** Wilson's interval, which also holds for few moves and for shares of 0 and 1. */
export function shareWithInterval([count, sum]: Tally): Interval {
  const widened = count + Z_95 ** 2;
  const margin = (Z_95 * Math.sqrt((sum * (count - sum)) / count + Z_95 ** 2 / 4)) / widened;
  return { ...around((sum + Z_95 ** 2 / 2) / widened, margin, 1), value: sum / count };
}

export function meanWithInterval(tally: Tally): Interval | null {
  const [count, sum] = tally;
  if (count < 2) return null;
  const error = Math.sqrt(scatterOf(tally) / (count - 1) / count);
  return around(sum / count, studentT(Z_95, count - 1) * error);
}

export function blanksWithInterval([drawn, expected, variance]: BlankTally): Interval {
  return around(drawn / expected, (Z_95 * Math.sqrt(variance)) / expected);
}

/**
 * Peers differ by skill and by chance. The first part is kept, and the second is that of `moves`,
 * each with the variance `perMove`.
 */
function spreadOfPeers(
  peers: readonly Tally[],
  moves: number,
  perMove: number,
): { mean: number; margin: number } {
  const { mean, error } = meanWithError(peers.map(([count, sum]) => sum / count));
  const byChance = meanWithError(peers.map(([count]) => perMove / count)).mean;
  const bySkill = Math.max(0, error ** 2 * peers.length - byChance);
  const deviation = Math.sqrt(bySkill + perMove / moves + error ** 2);
  return { mean, margin: studentT(Z_99, peers.length - 1) * deviation };
}

export function usualMeans(peers: readonly Tally[], moves: number): Interval {
  const freedom = peers.reduce((sum, [count]) => sum + count - 1, 0);
  const perMove = peers.reduce((sum, peer) => sum + scatterOf(peer), 0) / Math.max(1, freedom);
  const { mean, margin } = spreadOfPeers(peers, moves, perMove);
  return around(mean, margin);
}

/** Two hits and two misses are added, as by Agresti and Coull, or no hit would leave no range. */
export function usualShares(peers: readonly Tally[], moves: number): Interval {
  const [count, hits] = sumOfTallies(peers);
  const share = (hits + 2) / (count + 4);
  const { mean, margin } = spreadOfPeers(peers, moves, share * (1 - share));
  return around(mean, margin + CONTINUITY / moves, 1);
}

export function usualBlanks([, expected, variance]: BlankTally): Interval {
  return around(1, (Z_99 * Math.sqrt(variance) + CONTINUITY) / expected);
}
