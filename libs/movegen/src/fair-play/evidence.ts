import { sumOfTallies, type BlankTally, type PlayFigures, type Tally } from './figures.js';
import {
  blanksWithInterval,
  meanWithInterval,
  shareWithInterval,
  usualBlanks,
  usualMeans,
  usualShares,
  type Interval,
} from './intervals.js';

/** Peers are rated within this of the player. */
export const PEER_RATING_RANGE = 150;
export const MOST_PEERS = 40;
export const GAMES_A_PEER = 5;
/** With fewer games or peers, nothing is marked. */
export const FEWEST_GAMES = 3;
export const FEWEST_PEERS = 10;
const FEWEST_PEERS_SHOWN = 3;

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

function total(games: readonly PlayFigures[], name: keyof PlayFigures): Tally {
  return sumOfTallies(games.map((game) => game[name]));
}

interface Figure extends Omit<Measure, 'standing'> {
  /** The peers who have this figure at all. */
  readonly peerCount: number;
}

function compare(own: Tally, others: readonly Tally[], kind: 'share' | 'mean'): Figure {
  const [count] = own;
  const peers = others.filter(([moves]) => moves > 0);
  const peerCount = peers.length;
  if (count === 0) return { count, peerCount, own: null, peers: null };
  const [intervalOf, rangeOf] =
    kind === 'share' ? [shareWithInterval, usualShares] : [meanWithInterval, usualMeans];
  const range = peerCount < FEWEST_PEERS_SHOWN ? null : rangeOf(peers, count);
  return { count, peerCount, own: intervalOf(own), peers: range };
}

/** No skill goes into a draw, so the range is that of chance alone. */
function compareBlanks(own: BlankTally, others: readonly BlankTally[]): Figure {
  const [count, expected] = own;
  const peers = others.filter(([, theirExpected]) => theirExpected > 0);
  const peerCount = peers.length;
  if (expected === 0) return { count, peerCount, own: null, peers: null };
  const [theirs, theirExpected] = sumOfTallies(peers);
  const range =
    peerCount < FEWEST_PEERS_SHOWN ? null : { ...usualBlanks(own), value: theirs / theirExpected };
  return { count, peerCount, own: blanksWithInterval(own), peers: range };
}

/** One player's games beside those of each peer. It marks what is unusual, and never says why. */
export function weighEvidence(
  games: readonly PlayFigures[],
  peers: readonly (readonly PlayFigures[])[],
): Evidence {
  const marked = ({ peerCount, ...figure }: Figure): Measure => {
    const { own, peers: range } = figure;
    if (!own || !range || games.length < FEWEST_GAMES || peerCount < FEWEST_PEERS)
      return { ...figure, standing: null };
    const standing = own.value < range.low ? 'below' : own.value > range.high ? 'above' : 'within';
    return { ...figure, standing };
  };
  const ofPeers = (name: keyof PlayFigures): Tally[] => peers.map((peer) => total(peer, name));
  const measure = (name: keyof PlayFigures, kind: 'share' | 'mean'): Measure =>
    marked(compare(total(games, name), ofPeers(name), kind));
  const blanks = total(games, 'blanks');
  return {
    games: games.length,
    peers: peers.length,
    expectedBlanks: blanks[1],
    measures: {
      topPlays: measure('topPlays', 'share'),
      equityLost: measure('equityLost', 'mean'),
      rareWords: measure('rareWords', 'share'),
      seconds: measure('seconds', 'mean'),
      blanks: marked(compareBlanks(blanks, ofPeers('blanks'))),
    },
  };
}
