import { DEFAULT_RATING_POLICY } from '@istaka/rating';
import { comparison, gamesIn } from './comparison.js';
import { NEWCOMER, NO_EVIDENCE, POINTS_A_UNIT, afterPeriod, withGame } from './glicko2.js';
import { logLossOf } from './log-loss.js';
import { COIN_TOSS, eloUnder, glicko2, pairingsOf } from './predictors.js';

const strength = (rating: number, deviation: number) => ({
  rating: (rating - 1500) / POINTS_A_UNIT,
  deviation: deviation / POINTS_A_UNIT,
  volatility: 0.06,
});
const fileOf = (...rows: string[]) =>
  Buffer.from(['date,round,player1,score1,player2,score2', ...rows].join('\n'));
const elo = () => eloUnder(DEFAULT_RATING_POLICY);

test("Glicko-2 gives the figures of Glickman's worked example", () => {
  const player = strength(1500, 200);
  const games = [
    [strength(1400, 30), 1],
    [strength(1550, 100), 0],
    [strength(1700, 300), 0],
  ] as const;
  const evidence = games.reduce(
    (sum, [opponent, points]) => withGame(sum, [player, opponent], points),
    NO_EVIDENCE,
  );
  const { rating, deviation, volatility } = afterPeriod(player, evidence);
  // The paper rounds each step, and so has 1464.06.
  expect(1500 + rating * POINTS_A_UNIT).toBeCloseTo(1464.05, 2);
  expect(deviation * POINTS_A_UNIT).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.059996, 6);
});

test("a month without a game adds doubt, but never more than a newcomer's", () => {
  const idle = afterPeriod(strength(1600, 200), NO_EVIDENCE);
  expect(idle.deviation * POINTS_A_UNIT).toBeCloseTo(200.27, 2);
  expect(afterPeriod(NEWCOMER, NO_EVIDENCE)).toEqual(NEWCOMER);
});

test('a game is predicted before it is seen, and a month before any of its games', () => {
  const games = gamesIn(fileOf('2020-01-05,1,Ali,400,Can,300', '2020-01-05,2,Ali,400,Can,300'));
  // 1520 against 1480.
  const second = Math.log(1 + 10 ** (-40 / 400));
  expect(logLossOf(elo(), games, '2020-01-01')).toEqual({
    month: expect.closeTo(Math.LN2, 12),
    game: expect.closeTo((Math.LN2 + second) / 2, 12),
  });
  const { month, game } = logLossOf(glicko2(), games, '2020-01-01');
  expect(month).toBeCloseTo(Math.LN2, 12);
  expect(game).toBeLessThan(Math.LN2);
});

test('earlier games only teach, in the order of their days, and a tie counts half each way', () => {
  const games = gamesIn(fileOf('2020-02-05,1,ALİ,350,Can,350', '2020-01-05,1,Ali,400,Can,300'));
  const chance = 1 / (1 + 10 ** (-40 / 400));
  const loss = expect.closeTo(-(Math.log(chance) + Math.log(1 - chance)) / 2, 12);
  expect(logLossOf(elo(), games, '2020-02-01')).toEqual({ month: loss, game: loss });
  expect(logLossOf(COIN_TOSS, games, '2020-02-01').game).toBeCloseTo(Math.LN2, 12);
});

test('a larger table is a prediction for every two of its players', () => {
  const pairings = pairingsOf({ playedOn: '', players: ['a', 'b', 'c'], places: [2, 1, 2] });
  expect(pairings.map((each) => Object.values(each).join())).toEqual(['a,b,0', 'a,c,0.5', 'b,c,1']);
});

test('a file that cannot show anything is refused with the reason', () => {
  expect(() => gamesIn(fileOf('2020-01-05,1,Ali,x,Can,300'))).toThrow(/^Line 2: /);
  expect(() => gamesIn(Buffer.from('round,player1,score1,player2,score2\n1,A,1,B,2'))).toThrow(
    'Line 2: this game has no date.',
  );
  const oneMonth = gamesIn(fileOf('2020-01-05,1,Ali,400,Can,300'));
  expect(() => comparison(oneMonth, DEFAULT_RATING_POLICY)).toThrow('must be games before');
});
