import { pairRound, roundOf, seededRandom, type Division, type Pairing } from '@istaka/tournament';
import { atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const ROUND = 8;
const ROUNDS = 9;

function pair(division: Division, window?: number): Pairing {
  const roundsLeft = ROUNDS - division.rounds.length;
  const outcome = pairRound(division, { system: 'swiss', roundsLeft, window });
  if (!outcome.ok) throw new Error(outcome.code);
  return outcome.pairing;
}

/** A Swiss event with random scores, up to the round that is to be paired. */
function eventOf(players: number): Division {
  const random = seededRandom(players);
  const entrants = Array.from({ length: players }, (_, at) => ({
    id: String(at),
    name: String(at),
  }));
  let division: Division = { name: 'A', entrants, rounds: [] };
  while (division.rounds.length < ROUND - 1) {
    const round = roundOf(pair(division));
    const tables = round.tables.map(({ seats }) => ({
      seats: seats.map((seat) => ({ ...seat, score: 250 + Math.floor(random() * 250) })),
    }));
    division = { ...division, rounds: [...division.rounds, { ...round, tables }] };
  }
  return division;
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
  const [field, hugeField] = [eventOf(512), eventOf(2000)];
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
