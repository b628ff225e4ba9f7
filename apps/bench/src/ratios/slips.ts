import { BigEvent, PLAYERS, ROUND } from '../rig/big-event.js';
import { atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const SLIPS = 200;

/** A result late in a long event, beside one in its first round. */
export async function slips(rig: Rig): Promise<Row[]> {
  const { installation } = await rig.scratch();
  const late = await BigEvent.open(installation);
  const early = await BigEvent.begin(installation);
  const { own, baseline } = await inTurn(SLIPS, {
    own: () => millisecondsOf(late.enterSlip),
    baseline: () => millisecondsOf(early.enterSlip),
  });
  const work = `A slip in round ${String(ROUND)} of ${String(PLAYERS)} players, beside round 1`;
  return [atMost(1.5, { work, unit: 'ms', own, baseline })];
}
