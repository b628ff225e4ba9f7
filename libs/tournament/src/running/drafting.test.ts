import { pairRound } from '../pairing/pair-round.js';
import {
  afterRoundOne,
  changed,
  entry,
  event,
  field,
  inRoundOne,
  published,
  refusal,
  ROUND_1,
  ROUND_2,
  RULES,
  score,
  seating,
  tablesOf,
} from '../testing/given.js';
import { draftFrom, pairingTask } from './drafting.js';

/** Pairs a round as the service does. */
function pair(past, wish) {
  const task = pairingTask(past.state, wish, past.context);
  return 'ok' in task ? task : draftFrom(task, pairRound(task.division, task.request));
}
const opponentsIn = ({ tables }) => tables.map((seats) => seats.toSorted().join('')).join(' ');
const keep = (past, at) => ({ type: 'keep-draft', ...at, draft: pair(past, at) });
const edit = (...args) => ({ type: 'edit-draft', ...ROUND_1, ...seating(...args) });

describe('pairing a round', () => {
  test('only those who are checked in are paired', () => {
    const past = field(4).and(
      changed(entry(2, { status: 'registered' }), entry(3, { status: 'withdrawn' })),
    );
    expect(opponentsIn(pair(past, ROUND_1))).toBe('14');
  });

  test('a round is paired by its planned system, from the standings of the round before', () => {
    const draft = pair(afterRoundOne(), ROUND_2);
    expect(draft).toMatchObject({ system: 'swiss', standingsAfter: 1 });
    expect(opponentsIn(draft)).toBe('14 23');
  });

  test('the lowest of an odd field has the bye, and the draft says why', () => {
    expect(pair(field(3), ROUND_1).byes).toEqual([{ entrant: 3, reason: 'lowest-ranked' }]);
  });

  test('everyone else is paired around what the director pinned', () => {
    expect(opponentsIn(pair(field(4), { ...ROUND_1, pinned: seating('14') }))).toBe('14 23');
  });

  test('in a manual round, whoever is not placed rests', () => {
    const wish = { ...ROUND_1, system: 'manual', pinned: seating('41') };
    expect(pair(field(4), wish)).toMatchObject({ system: 'manual', ...seating('41', [], [2, 3]) });
  });

  test('standings need every result, unless earlier or the latest ones are asked for', () => {
    const past = inRoundOne().withResults({ r1t1: score(400, 300) });
    expect(pair(past, ROUND_2)).toEqual(refusal('results-missing', { round: 1, tables: [2] }));
    for (const standingsAfter of [0, 'latest']) {
      expect(pair(past, { ...ROUND_2, standingsAfter })).toMatchObject({ standingsAfter });
    }
  });

  test('there are no standings after a round that is not paired', () => {
    expect(pair(field(4), { ...ROUND_1, standingsAfter: 2 })).toEqual(
      refusal('unknown-round', { round: 2 }),
    );
  });

  test('a round needs two players', () => {
    expect(pair(field(1), ROUND_1)).toEqual(refusal('too-few-players'));
  });

  test('nobody is pinned twice', () => {
    expect(pair(field(4), { ...ROUND_1, pinned: seating('12', [2]) })).toEqual(
      refusal('wrong-seating', { reason: 'seated-twice', entrants: [2] }),
    );
  });

  test('a round robin is played at tables of two', () => {
    expect(pair(field(6, { tableSize: 3 }), { ...ROUND_1, system: 'round-robin' })).toEqual(
      refusal('round-robin-needs-pairs'),
    );
  });

  test('a round robin ends when all have met in it, and games of another system do not count', () => {
    const next = (system) =>
      pair(field(2).and(published(1, '12', [], { system })), { ...ROUND_2, system: 'round-robin' });
    expect(next('round-robin')).toEqual(refusal('round-robin-complete'));
    expect(opponentsIn(next('swiss'))).toBe('12');
  });
});

describe.each([
  ['a division that does not exist', field(4), { division: 2, round: 1 }, 'unknown-division'],
  ['a round beyond the next', field(4), ROUND_2, 'not-next-round'],
  ['a published round', inRoundOne(), ROUND_1, 'not-next-round'],
  [
    'a round beyond the last',
    afterRoundOne({ rounds: RULES.rounds.slice(0, 1) }),
    ROUND_2,
    'not-next-round',
  ],
])('%s', (_, past, at, code) => {
  test('is not paired', () => {
    expect(pair(past, at)).toEqual(refusal(code));
  });

  test.each(['keep-draft', 'edit-draft', 'discard-draft'])('refuses %s', (type) => {
    const draft = pair(field(4), ROUND_1);
    expect(past.when({ type, ...at, draft, ...seating('12 34') })).toEqual(refusal(code));
  });
});

describe('a draft', () => {
  const command = keep(field(5), ROUND_1);
  const drafted = field(5).after(command);
  const draftedAs = (draft) => [event('RoundDrafted', { ...ROUND_1, draft })];

  test('is kept as it was paired', () => {
    expect(field(5).when(command)).toEqual(draftedAs(command.draft));
  });

  test('keeps its system, its basis and the reason of its bye through an edit', () => {
    expect(drafted.when(edit('21 43', [5]))).toEqual(
      draftedAs({ ...command.draft, tables: tablesOf('21 43') }),
    );
  });

  test("calls a bye that an edit moves the director's choice", () => {
    expect(drafted.when(edit('23 45', [1]))).toMatchObject(
      draftedAs({ byes: [{ entrant: 1, reason: 'chosen-by-director' }] }),
    );
  });

  test('is manual when it is typed from nothing', () => {
    expect(field(4).when(edit('12', [], [3, 4]))).toMatchObject(
      draftedAs({ system: 'manual', standingsAfter: 0, ...seating('12', [], [3, 4]) }),
    );
  });

  test.each([
    ['leave anyone out', '12', 'not-seated', [3, 4]],
    ['seat anyone twice', '12 341', 'seated-twice', [1]],
    ['seat a stranger', '12 349', 'unknown-player', [9]],
    ['seat anyone alone', '123 4', 'wrong-table-size', []],
  ])('cannot be edited to %s', (_, tables, reason, entrants) => {
    expect(field(4).when(edit(tables))).toEqual(refusal('wrong-seating', { reason, entrants }));
  });

  test('is discarded once, however often that is asked', () => {
    const discard = { type: 'discard-draft', ...ROUND_1 };
    expect(drafted.when(discard)).toEqual([event('DraftDiscarded', ROUND_1)]);
    expect(drafted.after(discard).when(discard)).toEqual([]);
  });
});

test('a prize race before a playoff is for every place in it', () => {
  const { state, context } = field(12, { playoff: { players: 8, bestOf: 1 } });
  const task = pairingTask(state, { division: 1, round: 1, system: 'prize-race' }, context);
  expect(task).toMatchObject({ request: { gibson: { prizes: 8 } } });
});
