import { TURKISH_LEAVES, equityStrategy, greedyStrategy, selfPlay } from '@istaka/movegen';
import { TURKISH, rackPoints, rackTilesOf, tilesBeyond } from '@istaka/rules';
import { amount, type Row } from '../rig/report.js';
import { GRAPH } from '../rig/self-play.js';
import { meanWithError } from '../rig/statistics.js';

const PAIRS = 500;
/** Far from the seeds that the table was learned on. */
const FIRST_SEED = 1_000_000;

const byEquity = equityStrategy(GRAPH, TURKISH_LEAVES);
const byScore = greedyStrategy(GRAPH);

/** The final spread of the seat that plays by equity. */
function spreadIn(seed: number, ownSeat: number): number {
  const last = [
    ...selfPlay(GRAPH, seed, (position, seat) =>
      (seat === ownSeat ? byEquity : byScore)(position, seat),
    ),
  ].at(-1);
  if (!last) throw new Error('A game has no turn');
  const { move, rack, otherRack } = last;
  const left = tilesBeyond(rack, move.type === 'place' ? rackTilesOf(move.tiles) : []);
  const [own = 0, other = 0] = rackPoints([left, otherRack], TURKISH, 'transfer').map(
    ({ penalty, bonus }) => penalty + bonus,
  );
  const spread = last.lead + last.score + own - other;
  return last.seat === ownSeat ? spread : -spread;
}

/** Each seed is played from both seats. Neither side uses the solver. */
export function equity(): Row[] {
  const { mean, error } = meanWithError(
    Array.from(
      { length: PAIRS },
      (_, at) => (spreadIn(FIRST_SEED + at, 0) + spreadIn(FIRST_SEED + at, 1)) / 2,
    ),
  );
  return [
    {
      work: `Equity's lead over greedy play, in ${amount(2 * PAIRS, 'games')}`,
      figure: `${mean.toFixed(1)} ± ${error.toFixed(1)} points`,
    },
  ];
}
