import { paired, swissEvent } from '../rig/paired-events.js';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf, processorMillisecondsOf } from '../rig/statistics.js';

const TARGET_MS = 2000;
const FINISHED = 12;
const GIBSON = { threshold: 500, prizes: 10 };

/** Pairing by prize chances, with its simulation, after twelve rounds of Swiss. */
export async function prizeRace(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [players, roundsLeft] of [
    [200, 8],
    [200, 4],
    [200, 1],
    [600, 4],
  ] as const) {
    const division = swissEvent(players, FINISHED, FINISHED + roundsLeft);
    const pair = (): unknown =>
      paired(division, { system: 'prize-race', roundsLeft, gibson: GIBSON });
    const { clock, processor } = await inTurn(rig.scale.rounds, {
      clock: () => millisecondsOf(pair),
      processor: () => processorMillisecondsOf(pair),
    });
    rows.push({
      work: `A prize race of ${String(players)} players, with ${String(roundsLeft)} to play`,
      figure: `${amount(clock, 'ms')} (CPU ${amount(processor, 'ms')})`,
      ...(players === 200 && {
        target: `≤ ${amount(TARGET_MS, 'ms')}`,
        reached: clock <= TARGET_MS,
      }),
    });
  }
  return rows;
}
