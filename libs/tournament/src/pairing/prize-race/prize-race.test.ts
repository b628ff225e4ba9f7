import type { Division } from '../../division.js';
import { seededRandom } from '../../seeded-random.js';
import { DEFAULT_SCORING_RULES } from '../../standings/scoring-rules.js';
import {
  divisionOf,
  paired,
  played,
  playRounds,
  roundFrom,
  withdraw,
} from '../../testing/index.js';
import { historyOf } from '../history.js';
import { pairRound } from '../pair-round.js';
import type { Pairing, PairingRequest } from '../pairing.js';
import { checkSeating } from '../seating.js';
import { raceFieldOf } from './race-field.js';
import type { Runner } from './race.js';

/** Players A, B and so on with these wins and spreads, who have had no bye and met nobody. */
function standing(...records: [wins: number, spread?: number][]): Division {
  const division = divisionOf('ABCDEFGHIJKL'.slice(0, records.length));
  const rounds = Array.from({ length: 10 }, (_, round) => ({
    tables: [],
    unplayed: records.map(([wins, spread = 0], at) => ({
      player: division.entrants[at].id,
      kind: 'forfeit-loss' as const,
      wins: Number(round < wins),
      spread: round === 0 ? spread : 0,
    })),
  }));
  return { ...division, rounds };
}

/** `A1 B1` is a drawn game: a meeting that moves nobody past another. */
const after = (division: Division, ...rounds: string[]): Division => ({
  ...division,
  rounds: [...division.rounds, ...rounds.map(roundFrom)],
});

function race(
  division: Division,
  roundsLeft: number,
  prizes: number,
  more: Partial<PairingRequest> = {},
) {
  const gibson = { threshold: 500, prizes };
  return paired(division, { system: 'prize-race', roundsLeft, gibson, ...more });
}
const tablesOf = ({ tables }: Pairing) =>
  tables.map((table) => table.toSorted().join('')).join(' ');
const chanceOf = ({ race }: Pairing, player: string) =>
  race!.chances.find((chance) => chance.player === player)!;

describe('the chances', () => {
  test('of two level leaders in the last round are even, and nobody else has any', () => {
    const pairing = race(standing([8], [8], [5], [5]), 1, 1);
    expect(chanceOf(pairing, 'A').first).toBeCloseTo(0.5, 1);
    expect(chanceOf(pairing, 'A').first + chanceOf(pairing, 'B').first).toBeCloseTo(1);
    expect(chanceOf(pairing, 'C')).toMatchObject({ status: 'out', bestPlace: null, prize: 0 });
  });

  test('of a chaser who must win two games of two are one in four', () => {
    const pairing = race(standing([8], [7]), 2, 1);
    expect(chanceOf(pairing, 'B').first).toBeCloseTo(0.25, 1);
  });

  test('add up to the number of prizes', () => {
    const { chances } = race(playRounds(divisionOf(15), 6, { system: 'swiss' }), 3, 4).race!;
    expect(chances.reduce((sum, { first }) => sum + first, 0)).toBeCloseTo(1);
    expect(chances.reduce((sum, { prize }) => sum + prize, 0)).toBeCloseTo(4);
  });

  test('count a game that is still being played, at its real table', () => {
    const division = after(standing([8], [8], [7], [2], [2], [2]), 'A B, C400 D300, E400 F300');
    const latest = race(division, 1, 1, { standingsAfter: 'latest' });
    const earlier = race(division, 1, 1, { standingsAfter: 10 });
    expect(chanceOf(latest, 'C').first).toBeGreaterThan(1.5 * chanceOf(earlier, 'C').first);
    expect(chanceOf(earlier, 'C').first).toBeGreaterThan(0.02);
  });

  test('leave out the withdrawn, and keep those who are seated by hand', () => {
    const division = withdraw(standing([10], [8], [8], [5], [5]), 'A');
    const pairing = race(division, 1, 1, { pinned: { tables: [['B', 'E']] } });
    expect(pairing.race!.chances.map(({ player }) => player).join('')).toBe('BCDE');
    expect([tablesOf(pairing), pairing.gibsonized]).toEqual(['BE CD', []]);
  });
});

describe('a contender', () => {
  const twoLeaders = standing([9], [9], [4, 30], [4, 20], [4, 10], [4]);

  test('meets whoever can catch them, even again, while the others avoid a rematch', () => {
    const pairing = race(after(twoLeaders, 'A1 B1, C1 D1, E1 F1'), 2, 1);
    expect(tablesOf(pairing)).toBe('AB CE DF');
    expect(pairing.race!.reasons).toEqual([{ players: ['A', 'B'], code: 'can-catch', place: 1 }]);
  });

  const fourLeaders = after(
    standing([8, 30], [8, 20], [8, 10], [8], [2], [2]),
    'A1 B1, C1 D1, E1 F1',
  );

  test('meets a new opponent if several can', () => {
    expect(tablesOf(race(fourLeaders, 2, 2))).toBe('AC BD EF');
  });

  test('meets their neighbour in the last round, whatever the repeats and clubs', () => {
    const pairing = race(fourLeaders, 1, 2, { clubs: [['A', 'B']] });
    expect(tablesOf(pairing)).toBe('AB CD EF');
    expect(pairing.race!.reasons.map(({ code }) => code)).toEqual(['last-round', 'last-round']);
  });

  test('who is left over is the lowest, though the leader then has a rematch', () => {
    const division = after(
      standing([8, 20], [8, 10], [8], [2, 20], [2, 10], [2]),
      'A1 B1, C1 D1, E1 F1',
      'A1 C1, B1 E1, D1 F1',
    );
    const { tables, race: facts } = race(division, 2, 1);
    expect(facts!.reasons.map(({ code }) => code)).toEqual(['can-catch', 'odd-contender']);
    expect(['B', 'C']).toContain(tables[0].find((player) => player !== 'A'));
  });

  test('with the smallest chance still gets their shot at the leader', () => {
    const division = after(standing([9, 499], [8], [3], [3]), 'A1 B1, C1 D1');
    expect(tablesOf(race(division, 1, 1))).toBe('AB CD');
  });
});

test('gaps cost their cube among the prizes and their square below, and repeats 1, 3, 7, 15', () => {
  const slots = [...'ABCDEFGH'].map((player, at): Runner => {
    return {
      player,
      wins: 0,
      place: at + 1,
      status: 'contender',
      bestPlace: 1,
      first: 0,
      prize: 0,
    };
  });
  const fieldAfter = (meetings: number) => {
    const rounds = Array.from({ length: meetings }, () => ({
      tables: [{ ...roundFrom('A B').tables[0], starterUnknown: true }],
      unplayed: [],
    }));
    const setting = { prizes: 2, areClubmates: () => false, mayHaveBye: new Set<string>() };
    return raceFieldOf(slots, { ...setting, history: historyOf(rounds) });
  };
  const { cost } = fieldAfter(0);
  expect([2, 3, 4].map((b) => cost(1, b) / cost(0, 1))).toEqual([1, 8, 27]);
  expect([3, 4, 5].map((b) => cost(2, b) / cost(0, 1))).toEqual([1, 4, 9]);
  const repeats = [1, 2, 3, 4].map((meetings) => fieldAfter(meetings).cost(0, 1) - cost(0, 1));
  expect(repeats.map((each) => each / repeats[0])).toEqual([1, 3, 7, 15]);
});

describe('a player who cannot be caught', () => {
  const runaway = standing([10], [6, 20], [6, 10], [2, 20], [2, 10], [2]);

  test.each([1, 2])('meets the best who is out of the prizes, with %i to play', (roundsLeft) => {
    const pairing = race(runaway, roundsLeft, 2);
    expect([tablesOf(pairing), pairing.gibsonized]).toEqual(['AD BC EF', ['A']]);
    expect(chanceOf(pairing, 'A')).toMatchObject({ status: 'gibsonized', first: 1, prize: 1 });
    expect(pairing.race!.reasons[0]).toEqual({ players: ['A', 'D'], code: 'gibson', place: 1 });
  });

  test('takes the bye', () => {
    expect(race(withdraw(runaway, 'F'), 2, 2).byeReasons).toEqual([
      { player: 'A', reason: 'gibson' },
    ]);
  });

  test('meets the last player if everyone is in the race', () => {
    const pairing = race(standing([10], [5, 20], [5, 10], [5]), 2, 3);
    expect(tablesOf(pairing)).toBe('AD BC');
    expect(pairing.race!.reasons[0].code).toBe('gibson-in-race');
  });

  test('may be third, behind two who race on', () => {
    const pairing = race(standing([10], [10], [7], [3, 20], [3, 10], [3]), 1, 3);
    expect([tablesOf(pairing), pairing.gibsonized]).toEqual(['AB CD EF', ['C']]);
  });

  test('is safe on spread only where spread is the first tie-break', () => {
    const division = standing([9, 550], [8], [3], [3]);
    const rules = { ...DEFAULT_SCORING_RULES, tieBreaks: ['head-to-head', 'spread'] as const };
    expect(race(division, 1, 1).gibsonized).toEqual(['A']);
    expect(race(division, 1, 1, { rules }).gibsonized).toEqual([]);
  });
});

test('the bye goes to the lowest who has had none, even if that is a contender', () => {
  const division = standing([8, 20], [8, 10], [8], [2, 10], [2]);
  expect(race(division, 1, 1).byes).toEqual(['E']);
  const pairing = race(after(division, 'A1 B1, D, E', 'A1 C1', 'B1 C1'), 1, 1);
  expect([tablesOf(pairing), pairing.byes]).toEqual(['AB DE', ['C']]);
});

test('tables of three and four are refused', () => {
  for (const tableSize of [3, 4] as const) {
    expect(pairRound(divisionOf(12), { system: 'prize-race', tableSize })).toEqual({
      ok: false,
      code: 'prize-race-needs-pairs',
    });
  }
});

test.each([2, 3, 4, 5, 7, 10, 17])('a whole event of %i is soundly paired', (players) => {
  const random = seededRandom(players);
  let division = divisionOf(players);
  const sure = new Map<string, number | null>();
  for (let roundsLeft = 7; roundsLeft > 0; roundsLeft--) {
    const pairing = race(division, roundsLeft, 1 + (players % 4));
    expect(checkSeating(division, pairing).faults).toEqual([]);
    expect(pairing.byes).toHaveLength(players % 2);
    const history = historyOf(division.rounds);
    const fewest = Math.min(...division.entrants.map(({ id }) => history(id).byes.length));
    for (const player of pairing.byes) expect(history(player).byes).toHaveLength(fewest);
    for (const [player, bestPlace] of sure) {
      expect(chanceOf(pairing, player)).toMatchObject({ status: 'gibsonized', bestPlace });
    }
    for (const player of pairing.gibsonized) sure.set(player, chanceOf(pairing, player).bestPlace);
    const mixed = pairing.race!.reasons.filter(({ code }) => code === 'odd-contender');
    expect(mixed.length).toBeLessThanOrEqual(1);
    if (roundsLeft === 3)
      expect(race(structuredClone(division), 3, 1 + (players % 4))).toEqual(pairing);
    division = played(division, pairing, random);
  }
});
