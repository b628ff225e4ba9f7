import { shapeFault } from '@istaka/rules';
import { exampleTurns } from './example-game.js';

test('each example is a legal play that shows what its lesson says', () => {
  const turns = exampleTurns();
  expect(turns.map(({ before, tiles }) => shapeFault(before, tiles))).toEqual([null, null, null]);
  expect(
    turns.map(({ play }) => [play.words.map(({ word }) => word).join(), play.bonus, play.score]),
  ).toEqual([
    ['ÇİÇEK', 0, 30],
    ['VİDA,EV,Kİ', 0, 39],
    ['PORTAKAL', 50, 64],
  ]);
});
