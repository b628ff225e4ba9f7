import { meanWithError } from '../simulation/estimate.js';
import type { PlayFigures, Tally } from './figures.js';

/** Peers are rated within this of the player. With fewer games or peers, nothing is marked. */
export const PEER_RATING_RANGE = 150;
export const FEWEST_GAMES = 3;
export const FEWEST_PEERS = 10;

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Measure {
  /** The moves behind the player's figure. For blanks, how many they drew. */
  readonly count: number;
  /** With its 95% interval. Null where there is nothing to count. */
  readonly own: Interval | null;
  /** The peers' mean, and where 99 in 100 of them would lie over as many moves as the player's. */
  readonly peers: Interval | null;
  readonly standing: 'below' | 'within' | 'above' | null;
}

export interface Evidence {
  readonly games: number;
  readonly peers: number;
  readonly expectedBlanks: number;
  /** Blanks are measured as those drawn for each one expected. */
  readonly measures: Readonly<Record<keyof PlayFigures, Measure>>;
}

const Z_95 = 1.96;
const Z_99 = 2.576;

/** Student's t for the normal quantile `z`, by Fisher's expansion. Near enough from four values up. */
function studentT(z: number, freedom: number): number {
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  return z + first / freedom + second / freedom ** 2;
}

function total(games: readonly PlayFigures[], name: keyof PlayFigures): Tally {
  const sumAt = (at: 0 | 1 | 2): number => games.reduce((sum, game) => sum + game[name][at], 0);
  return [sumAt(0), sumAt(1), sumAt(2)];
}

const scatterOf = ([count, sum, squares]: Tally): number => Math.max(0, squares - sum ** 2 / count);

function around(value: number, margin: number, most = Infinity): Interval {
  return { value, low: Math.max(0, value - margin), high: Math.min(most, value + margin) };
}

/** Wilson's interval, which also holds for few moves and for shares of 0 and 1. */
function shareWithInterval([count, sum]: Tally): Interval {
  const widened = count + Z_95 ** 2;
  const margin = (Z_95 * Math.sqrt((sum * (count - sum)) / count + Z_95 ** 2 / 4)) / widened;
  return { ...around((sum + Z_95 ** 2 / 2) / widened, margin, 1), value: sum / count };
}

function meanWithInterval(tally: Tally): Interval | null {
  const [count, sum] = tally;
  if (count < 2) return null;
  const error = Math.sqrt(scatterOf(tally) / (count - 1) / count);
  return around(sum / count, studentT(Z_95, count - 1) * error);
}

/** Peers differ by skill and by chance. The first part is kept, and the second is that of `moves`. */
function rangeOfPeers(peers: readonly Tally[], moves: number, most: number): Interval {
  const { mean, error } = meanWithError(peers.map(([count, sum]) => sum / count));
  const freedom = peers.reduce((sum, [count]) => sum + count - 1, 0);
  const perMove = peers.reduce((sum, peer) => sum + scatterOf(peer), 0) / Math.max(1, freedom);
  const byChance = meanWithError(peers.map(([count]) => perMove / count)).mean;
  const bySkill = Math.max(0, error ** 2 * peers.length - byChance);
  const deviation = Math.sqrt(bySkill + perMove / moves + error ** 2);
  return around(mean, studentT(Z_99, peers.length - 1) * deviation, most);
}

type Figure = Omit<Measure, 'standing'>;

function compare(own: Tally, others: readonly Tally[], kind: 'share' | 'mean'): Figure {
  const [count] = own;
  if (count === 0) return { count, own: null, peers: null };
  const peers = others.filter(([moves]) => moves > 0);
  const most = kind === 'share' ? 1 : Infinity;
  return {
    count,
    own: kind === 'share' ? shareWithInterval(own) : meanWithInterval(own),
    peers: peers.length < FEWEST_PEERS ? null : rangeOfPeers(peers, count, most),
  };
}

/** No skill goes into a draw, so the range is that of chance alone. */
function compareBlanks(
  own: readonly PlayFigures[],
  peers: readonly (readonly PlayFigures[])[],
): Figure {
  const [count, expected, variance] = total(own, 'blanks');
  if (expected === 0) return { count, own: null, peers: null };
  const [theirs, theirExpected] = total(peers.flat(), 'blanks');
  const deviation = Math.sqrt(variance) / expected;
  const hasPeers = peers.length >= FEWEST_PEERS && theirExpected > 0;
  return {
    count,
    own: around(count / expected, Z_95 * deviation),
    peers: hasPeers ? { ...around(1, Z_99 * deviation), value: theirs / theirExpected } : null,
  };
}

/** One player's games beside those of each peer. It marks what is unusual, and never says why. */
export function weighEvidence(
  games: readonly PlayFigures[],
  peers: readonly (readonly PlayFigures[])[],
): Evidence {
  const marked = (figure: Figure): Measure => {
    const { own, peers: range } = figure;
    if (!own || !range || games.length < FEWEST_GAMES) return { ...figure, standing: null };
    const standing = own.value < range.low ? 'below' : own.value > range.high ? 'above' : 'within';
    return { ...figure, standing };
  };
  const measure = (name: keyof PlayFigures, kind: 'share' | 'mean'): Measure => {
    const others = peers.map((peer) => total(peer, name));
    return marked(compare(total(games, name), others, kind));
  };
  return {
    games: games.length,
    peers: peers.length,
    expectedBlanks: total(games, 'blanks')[1],
    measures: {
      topPlays: measure('topPlays', 'share'),
      equityLost: measure('equityLost', 'mean'),
      rareWords: measure('rareWords', 'share'),
      seconds: measure('seconds', 'mean'),
      blanks: marked(compareBlanks(games, peers)),
    },
  };
}
