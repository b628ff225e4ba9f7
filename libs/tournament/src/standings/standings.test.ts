import { missingResults } from '../table.js';
import { divisionOf, roundFrom, withdraw } from '../testing/index.js';
import { highGames } from './high-game.js';
import { DEFAULT_SCORING_RULES } from './scoring-rules.js';
import { asOfRound, standingsOf } from './standings.js';

const under = (division, rules = {}) =>
  standingsOf(division, { ...DEFAULT_SCORING_RULES, ...rules });
const figures = (division, rules = {}) =>
  under(division, rules).map((s) => `${s.rank} ${s.player} ${s.wins}-${s.losses} ${s.spread}`);
const reasons = (division, rules = {}) =>
  under(division, rules).map((s) => `${s.player} ${s.decidedBy}`);
const oneTable = (...seats) => ({ tables: [{ seats }], unplayed: [] });

test('order is by wins, then fewer losses, then spread; a missed round earns nothing', () => {
  const division = divisionOf('ABCDE', 'A500 B300, C301 D300', 'B301 A300, E300 D400');
  expect(figures(division)).toEqual([
    '1 C 1-0 1',
    '2 A 1-1 199',
    '3 D 1-1 99',
    '4 B 1-1 -199',
    '5 E 0-1 -100',
  ]);
  expect(reasons(division)).toEqual(['C losses', 'A spread', 'D spread', 'B spread', 'E wins']);
});

test('a tie is half of each, and equal records share a rank', () => {
  const division = divisionOf('ABCD', 'A350 B350, C400 D300');
  expect(figures(division)).toEqual([
    '1 C 1-0 100',
    '2 A 0.5-0.5 0',
    '2 B 0.5-0.5 0',
    '4 D 0-1 -100',
  ]);
  expect(reasons(division)).toEqual(['C wins', 'A tie', 'B tie', 'D wins']);
});

test('a spread cap changes the standings, never the score', () => {
  const [winner, loser] = under(divisionOf('AB', 'A520 B250'), { spreadCap: 150 });
  expect([winner.spread, loser.spread]).toEqual([150, -150]);
  expect(winner.card).toMatchObject([{ score: 520, opponents: [{ player: 'B', score: 250 }] }]);
});

test('a bye is a win by 50 unless set otherwise, and is not a played game', () => {
  const division = divisionOf('A', 'A');
  expect(under(division)).toMatchObject([{ wins: 1, spread: 50, played: { games: 0, wins: 0 } }]);
  expect(figures(division, { bye: { wins: 0.5, spread: 0 } })).toEqual(['1 A 0.5-0.5 0']);
});

test('a forfeit is +50 and -50, and when both stay away both lose', () => {
  const absent = (player) => ({ player, forfeited: true });
  const one = divisionOf('AB', oneTable(absent('A'), { player: 'B' }));
  expect(figures(one)).toEqual(['1 B 1-0 50', '2 A 0-1 -50']);
  expect(missingResults(one.rounds)).toEqual([]);
  expect(figures(divisionOf('AB', oneTable(absent('A'), absent('B'))))).toEqual([
    '1 A 0-1 -50',
    '1 B 0-1 -50',
  ]);
});

test('at a table of three, the two who came play each other', () => {
  const seats = [{ player: 'A', forfeited: true }, ...roundFrom('B400 C390').tables[0].seats];
  expect(figures(divisionOf('ABC', oneTable(...seats)))).toEqual([
    '1 B 1-0 10',
    '2 C 0-1 -10',
    '3 A 0-1 -50',
  ]);
});

test('a larger table gives pairwise wins over the opponents, and the score less their mean', () => {
  const standings = under(divisionOf('ABCD', 'A240 B180 C180 D120'));
  expect(standings.map(({ wins, spread }) => [wins, spread])).toEqual([
    [1, 80],
    [0.5, 0],
    [0.5, 0],
    [0, -80],
  ]);
});

test('thirds add up exactly', () => {
  const round = 'A4 B3 C2 D1';
  expect(figures(divisionOf('ABCD', round, round, round)).slice(1, 3)).toEqual([
    '2 B 2-1 2',
    '3 C 1-2 -2',
  ]);
});

test('a ruling or a resignation decides the win, and the scores the spread', () => {
  const ruled = oneTable(
    { player: 'A', score: 300, place: 2 },
    { player: 'B', score: 280, place: 1 },
  );
  expect(figures(divisionOf('AB', ruled))).toEqual(['1 B 1-0 -20', '2 A 0-1 20']);
});

test('a penalty changes the spread alone', () => {
  const round = { ...roundFrom('A400 B300'), penalties: [{ player: 'A', spread: -30 }] };
  expect(under(divisionOf('AB', round))[0]).toMatchObject({ spread: 70, played: { spread: 100 } });
});

test('a withdrawn player has no rank, and their games still count', () => {
  expect(figures(withdraw(divisionOf('AB', 'A400 B300'), 'A'))).toEqual([
    '1 B 0-1 -100',
    'null A 1-0 100',
  ]);
});

describe('further tie-breaks', () => {
  const division = divisionOf('ABCD', 'A300 B310, C400 D300', 'A500 D300, C310 B300');

  test('head-to-head decides between players who have met', () => {
    expect(reasons(division).slice(1, 3)).toEqual(['A spread', 'B spread']);
    expect(reasons(division, { tieBreaks: ['head-to-head', 'spread'] }).slice(1, 3)).toEqual([
      'B head-to-head',
      'A head-to-head',
    ]);
  });

  test('head-to-head is passed over when they have not', () => {
    expect(
      reasons(asOfRound(division, 1), { tieBreaks: ['head-to-head', 'spread'] }).slice(0, 2),
    ).toEqual(['C spread', 'B spread']);
  });

  test("opponents' wins favour the harder draw", () => {
    expect(under(division, { tieBreaks: ['opponents-wins'] }).slice(1, 3)).toMatchObject([
      { player: 'B', opponentsWins: 3, decidedBy: 'opponents-wins' },
      { player: 'A', opponentsWins: 1 },
    ]);
  });
});

test('a card has an entry for every round', () => {
  const division = divisionOf('ABC', 'B300 A400, C', 'B1 C2', 'A', 'A C');
  expect(under(division).find(({ player }) => player === 'A')!.card).toMatchObject([
    { round: 1, kind: 'game', table: 1, seat: 2, place: 1, spread: 100 },
    { round: 2, kind: 'missed' },
    { round: 3, kind: 'bye' },
    { round: 4, kind: 'pending', seat: 1, opponents: [{ player: 'C' }] },
  ]);
  expect(missingResults(division.rounds)).toEqual([{ round: 4, table: 1 }]);
});

test('the high game may be shared', () => {
  expect(highGames(divisionOf('AB'))).toEqual([]);
  expect(highGames(divisionOf('AB', 'A500 B300', 'A200 B500'))).toEqual([
    { player: 'A', score: 500, round: 1, table: 1 },
    { player: 'B', score: 500, round: 2, table: 1 },
  ]);
});
