import { selfPlay } from '@istaka/movegen';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { GRAPH } from '../rig/self-play.js';
import { inTurn, processorMillisecondsOf } from '../rig/statistics.js';

const GAMES = 500;
/** Half of MAGPIE's 410, which was measured on another machine. */
const TARGET = 205;

/** The move generator alone: no events, and draws that need no hashing. */
export async function greedy({ scale }: Pick<Rig, 'scale'>): Promise<Row[]> {
  const { milliseconds } = await inTurn(scale.rounds, {
    milliseconds: () =>
      processorMillisecondsOf(() => {
        for (let seed = 0; seed < GAMES; seed++) Array.from(selfPlay(GRAPH, seed));
      }),
  });
  const rate = (1000 * GAMES) / milliseconds;
  return [
    {
      work: 'Greedy games, by processor time',
      figure: amount(rate, 'games/s'),
      target: `≥ ${String(TARGET)}`,
      reached: rate >= TARGET,
    },
  ];
}
