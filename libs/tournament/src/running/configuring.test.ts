import {
  changed,
  entry,
  event,
  field,
  inRoundOne,
  published,
  refusal,
  RULES,
} from '../testing/given.js';

const configure = (rules = {}, divisions = 1, ratings = {}) => ({
  type: 'configure',
  rules: { ...RULES, ...rules },
  divisions,
  ratings: new Map(Object.entries(ratings)),
});
const rulesChanged = (rules = {}, divisions = 1) =>
  event('RulesChanged', { rules: { ...RULES, ...rules }, divisions });

describe.each([
  ['mode', 'online'],
  ['rated', false],
  ['lexicon', 'another'],
  ['game', { ...RULES.game, clock: { minutes: 20, overtimeMinutes: 10 } }],
  ['game', { ...RULES.game, clock: null }],
])('the setting %s', (key, value) => {
  test('can change until the first round is out', () => {
    expect(field(4).when(configure({ [key]: value }))).toEqual([rulesChanged({ [key]: value })]);
  });

  test('is locked from then on', () => {
    expect(inRoundOne().when(configure({ [key]: value }))).toEqual(
      refusal('setting-locked', { reason: key }),
    );
  });
});

test('the same settings with their keys in another order are no change', () => {
  const game = Object.fromEntries(Object.entries(RULES.game).reverse());
  expect(inRoundOne().when(configure({ game }))).toEqual([rulesChanged()]);
});

test('scoring can change while the tournament runs', () => {
  expect(inRoundOne().when(configure({ spreadCap: 200 }))).toEqual([
    rulesChanged({ spreadCap: 200 }),
  ]);
});

test('rounds can be dropped, but not one that is paired', () => {
  const past = inRoundOne().and(published(2, '13 24'));
  const [two, one] = [2, 1].map((count) => ({ rounds: RULES.rounds.slice(0, count) }));
  expect(past.when(configure(two))).toEqual([rulesChanged(two)]);
  expect(past.when(configure(one))).toEqual(refusal('setting-locked', { reason: 'rounds' }));
});

test('a division can be dropped only while it is empty', () => {
  const past = field(2, {}, 2);
  expect(past.when(configure({}, 1))).toEqual([rulesChanged({}, 1)]);
  expect(past.and(changed(entry(2, { division: 2 }))).when(configure({}, 1))).toEqual(
    refusal('setting-locked', { reason: 'divisions' }),
  );
});

test("today's ratings become the seeding, except where one was typed", () => {
  const past = field(4).and(changed(entry(2, { seededByHand: true })));
  expect(past.when(configure({}, 1, { p1: 1234, p2: 1234, p3: entry(3).rating }))).toEqual([
    rulesChanged(),
    changed(entry(1, { rating: 1234 })),
  ]);
});

test('the seeding stays once the first round is out', () => {
  expect(inRoundOne().when(configure({}, 1, { p1: 1234 }))).toEqual([rulesChanged()]);
});
