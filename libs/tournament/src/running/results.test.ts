import {
  afterRoundOne,
  field,
  published,
  ROUND_1,
  score,
  seating,
  table,
} from '../testing/given.js';
import { figuresAt, standingsIn } from './results.js';

const recordsIn = (past) =>
  Object.fromEntries(
    standingsIn(past.state, 1, past.results).map(({ player, wins, spread }) => [
      player,
      [wins, spread],
    ]),
  );

test('a forfeit and a bye are worth what the rules say', () => {
  const past = field(3, { bye: { wins: 0.5, spread: 10 } })
    .and(published(1, '12', [3]))
    .after({ type: 'set-forfeits', ...ROUND_1, table: 1, entrants: [1] });
  expect(recordsIn(past)).toEqual({ 1: [0, -50], 2: [1, 50], 3: [0.5, 10] });
});

test('a void game earns nobody anything', () => {
  expect(recordsIn(afterRoundOne().withResults({ r1t1: { kind: 'void' } }))).toMatchObject({
    1: [0, 0],
    2: [0, 0],
  });
});

test('the result of a game that was replaced no longer counts', () => {
  const past = afterRoundOne().after({
    type: 'reseat',
    ...ROUND_1,
    ...seating('21'),
    discardResults: true,
  });
  expect(recordsIn(past)).toEqual({ 1: [0, 0], 2: [0, 0], 3: [0, -10], 4: [1, 10] });
});

test('the place decides who won, where it goes against the score', () => {
  const past = afterRoundOne().withResults({ r1t1: { ...score(400, 300), places: [2, 1] } });
  expect(recordsIn(past)).toMatchObject({ 1: [0, expect.anything()], 2: [1, expect.anything()] });
});

test('an imported ruling holds until its scores are amended', () => {
  const ruled = { scores: [400, 300], places: [2, 1] };
  const placesAfter = (result) =>
    figuresAt({ ...table('game', [1, 2]), ruled }, new Map([['game', result]])).places;
  expect(placesAfter(score(400, 300))).toEqual([2, 1]);
  expect(placesAfter(score(410, 300))).toEqual([1, 2]);
});
