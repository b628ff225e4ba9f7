import {
  greedyStrategy,
  meanWithError,
  rackSpread,
  resultOfSpread,
  selfPlay,
  type SelfPlayTurn,
  type Strategy,
} from '@istaka/movegen';
import { TURKISH, rackTilesOf, tilesBeyond } from '@istaka/rules';
import { GRAPH } from './self-play.js';

/** Far from the seeds that the leaves were learned on. */
const FIRST_SEED = 1_000_000;

export function finalSpread(turns: readonly SelfPlayTurn[], seat: number): number {
  const last = turns.at(-1);
  if (!last) throw new Error('A game has no turn');
  const { move, rack, otherRack } = last;
  const left = tilesBeyond(rack, move.type === 'place' ? rackTilesOf(move.tiles) : []);
  const spread = last.lead + last.score + rackSpread(left, otherRack, TURKISH);
  return last.seat === seat ? spread : -spread;
}

/** A strategy that is also shown the turn before its own. */
export type Challenger = (
  position: Parameters<Strategy>[0],
  before?: SelfPlayTurn,
) => ReturnType<Strategy>;

/** The lead over greedy play, and the share of wins. Each seed is played from both seats. */
export function againstGreedy(
  challenger: Challenger,
  games: number,
): { mean: number; figure: string } {
  const byScore = greedyStrategy(GRAPH);
  const spreadIn = (seed: number, ownSeat: number): number => {
    const turns: SelfPlayTurn[] = [];
    const strategy: Strategy = (position, seat) =>
      seat === ownSeat ? challenger(position, turns.at(-1)) : byScore(position, seat);
    for (const turn of selfPlay(GRAPH, seed, strategy)) turns.push(turn);
    return finalSpread(turns, ownSeat);
  };
  const pairs = Array.from(
    { length: games / 2 },
    (_, at) => [spreadIn(FIRST_SEED + at, 0), spreadIn(FIRST_SEED + at, 1)] as const,
  );
  const { mean, error } = meanWithError(pairs.map(([first, second]) => (first + second) / 2));
  const won = 100 * meanWithError(pairs.flat().map(resultOfSpread)).mean;
  return {
    mean,
    figure: `${mean.toFixed(1)} ± ${error.toFixed(1)} points, ${won.toFixed(1)}% won`,
  };
}
