import {
  event,
  field,
  given,
  inRoundOne,
  published,
  ROUND_1,
  RULES,
  table,
} from '../testing/given.js';
import { roundAt } from './state.js';

test('nothing happens to a tournament before it is created', () => {
  expect(() => given(event('TournamentCancelled')).state).toThrow('before the tournament');
});

test('an accepted slip takes a version and changes nothing else, so it cannot cross a reseating', () => {
  const { state } = inRoundOne();
  const slip = event('SlipAccepted', { ...ROUND_1, table: 1, gameId: 'r1t1' });
  expect(inRoundOne().and(slip).state).toEqual({ ...state, version: state.version + 1 });
});

test('a further division leaves the rounds of the others as they are', () => {
  const { divisions } = inRoundOne().and(
    event('RulesChanged', { rules: RULES, divisions: 2 }),
  ).state;
  expect(divisions).toEqual([inRoundOne().state.divisions[0], { rounds: [], draft: null }]);
});

test('a reseating replaces its tables in place, and adds the further ones', () => {
  const tables = [
    { table: 1, ...table('a', [1, 5]) },
    { table: 3, ...table('b', [2, 6]) },
  ];
  const past = field(6).and(
    published(1, '12 34'),
    event('RoundReseated', { ...ROUND_1, tables, byes: [], resting: [] }),
  );
  expect(roundAt(past.state, ROUND_1).tables).toEqual([
    table('a', [1, 5]),
    table('r1t2', [3, 4]),
    table('b', [2, 6]),
  ]);
});
