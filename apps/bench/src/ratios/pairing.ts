import type { Division, Pairing } from '@istaka/tournament';
import { paired, swissEvent } from '../rig/paired-events.js';
import { atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const ROUND = 8;
const ROUNDS = 9;

function pair(division: Division, window?: number): Pairing {
  const roundsLeft = ROUNDS - division.rounds.length;
  return paired(division, { system: 'swiss', roundsLeft, window });
}

/** Counted from the tables themselves, not from what the pairing says of itself. */
function faultsOf({ rounds }: Division, pairing: Pairing): { rematches: number; winGaps: number } {
  const wins = new Map<string, number>();
  const met = new Set<string>();
  for (const [one, other] of rounds.flatMap(({ tables }) => tables.map(({ seats }) => seats))) {
    if (!one || !other) continue;
    const share = (1 + Math.sign((one.score ?? 0) - (other.score ?? 0))) / 2;
    wins.set(one.player, (wins.get(one.player) ?? 0) + share);
    wins.set(other.player, (wins.get(other.player) ?? 0) + 1 - share);
    met.add([one.player, other.player].sort().join());
  }
  const gapOf = ([one = '', other = '']: readonly string[]): number =>
    Math.abs((wins.get(one) ?? 0) - (wins.get(other) ?? 0));
  return {
    rematches: pairing.tables.filter((table) => met.has(table.toSorted().join())).length,
    winGaps: pairing.tables.reduce((sum, table) => sum + gapOf(table), 0),
  };
}

export async function pairing(rig: Rig): Promise<Row[]> {
  const field = swissEvent(512, ROUND - 1, ROUNDS);
  const hugeField = swissEvent(2000, ROUND - 1, ROUNDS);
  const { own, allPairs, huge } = await inTurn(rig.scale.rounds, {
    own: () => millisecondsOf(() => pair(field)),
    allPairs: () => millisecondsOf(() => pair(field, Infinity)),
    huge: () => millisecondsOf(() => pair(hugeField)),
  });
  const ours = faultsOf(field, pair(field));
  const best = faultsOf(field, pair(field, Infinity));
  return [
    atMost(0.2, { work: 'Pairing 512 players in round 8', unit: 'ms', own, baseline: allPairs }),
    atMost(1, { work: '…its rematches', unit: '', own: ours.rematches, baseline: best.rematches }),
    atMost(1, {
      work: '…its win gaps, added up',
      unit: '',
      own: ours.winGaps,
      baseline: best.winGaps,
    }),
    atMost(10, { work: 'Pairing 2,000 players, beside 512', unit: 'ms', own: huge, baseline: own }),
  ];
}
