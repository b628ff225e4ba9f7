import { DEFAULT_RATING_POLICY } from './elo.js';
import { careersIn, type HistoryPart, type RatedGame } from './history.js';
import type { Pool } from './pools.js';
import {
  NO_RATING_RULES,
  evolveRatingRules,
  policyOn,
  poolOf,
  type RatingRulesEvent,
} from './rating-rules.js';
import { RatingRun } from './rating-run.js';

const policy = (from: string | null, figures: object): RatingRulesEvent => ({
  type: 'PolicySet',
  data: { from, policy: { ...DEFAULT_RATING_POLICY, ...figures } },
});
const given = (playerId: string, rating: number | null): RatingRulesEvent => ({
  type: 'InitialRatingsGiven',
  data: { ratings: [{ playerId, rating }], reasonHash: 'hash' },
});
const chosen = (originId: string, pool: Pool | null): RatingRulesEvent => ({
  type: 'PoolChosen',
  data: { originId, pool },
});
const rulesAfter = (...events: RatingRulesEvent[]) =>
  events.reduce(evolveRatingRules, NO_RATING_RULES);

/** The winner's letter, then the loser's. */
function game(players: string, playedOn = '2020-01-01', more: Partial<RatedGame> = {}): RatedGame {
  return {
    players: [...players],
    places: [1, 2],
    playedOn,
    recordingNumber: 1,
    originId: null,
    online: false,
    ...more,
  };
}

function ratingsOf(
  games: RatedGame[],
  events: RatingRulesEvent[] = [],
  aliases = {},
  part: HistoryPart = { pool: null },
) {
  const history = {
    games,
    rules: rulesAfter(...events),
    aliases: new Map<string, string>(Object.entries(aliases)),
  };
  return Object.fromEntries(
    [...careersIn(history, part)].map(([id, { rating }]) => [id, Number(rating.toFixed(2))]),
  );
}

test('games count by their day and then as they were recorded, in whatever order they are given', () => {
  const expected = { A: 1538.85, B: 1480, C: 1481.15 };
  expect(
    ratingsOf([game('AC', '2020-01-02'), game('AB', '2020-01-01', { recordingNumber: 2 })]),
  ).toEqual(expected);
  expect(ratingsOf([game('AC', '2020-01-01', { recordingNumber: 2 }), game('AB')])).toEqual(
    expected,
  );
});

test('a past day counts its own games and no later ones', () => {
  const games = [game('AB'), game('AC', '2020-01-02')];
  expect(ratingsOf(games, [], {}, { pool: null, asOf: '2020-01-01' })).toEqual({
    A: 1520,
    B: 1480,
  });
});

test('a policy rates the games from its day on, and starts those who are new then', () => {
  const events = [policy(null, {}), policy('2020-01-02', { initial: 1200, provisionalK: 10 })];
  expect(ratingsOf([game('AB'), game('CD', '2020-01-02')], events)).toEqual({
    A: 1520,
    B: 1480,
    C: 1205,
    D: 1195,
  });
});

test('a policy replaces those of its day and later, and one from the beginning replaces all', () => {
  const days = [null, '2020-01-01', '2021-01-01', '2022-01-01', '2021-01-01'];
  const rules = rulesAfter(...days.map((from, initial) => policy(from, { initial })));
  expect(
    ['2019-12-31', '2020-12-31', '2023-01-01'].map((day) => policyOn(rules, day).initial),
  ).toEqual([0, 1, 4]);
  expect(evolveRatingRules(rules, policy(null, {})).policies).toHaveLength(1);
});

test('an initial rating starts a player in every pool, until it is taken back', () => {
  const games = [game('AB'), game('AB', '2020-01-02', { online: true })];
  for (const pool of ['board', 'online'] as const)
    expect(ratingsOf(games, [given('A', 1900)], {}, { pool })).toEqual({ A: 1903.64, B: 1496.36 });
  expect(ratingsOf(games, [given('A', 1900), given('A', null)])).toEqual(ratingsOf(games));
});

test('of the initial ratings of merged players, the last word stands', () => {
  const startOfA = (...events: RatingRulesEvent[]) =>
    new RatingRun(rulesAfter(...events), new Map([['X', 'A']])).ratingOf('A', '2020-01-01');
  expect(startOfA(given('A', 1600), given('X', 1700))).toBe(1700);
  expect(startOfA(given('A', 1600), given('X', 1700), given('A', 1650))).toBe(1650);
  expect(startOfA(given('X', 1700), given('A', null))).toBe(1500);
});

test('a merged player’s games are the person’s, but not one against themselves', () => {
  const games = [game('XB'), game('XA', '2020-01-02')];
  expect(ratingsOf(games, [], { X: 'A' })).toEqual({ A: 1520, B: 1480 });
});

test('a game is in the pool that was chosen for its origin, or else in that of how it was played', () => {
  const rules = rulesAfter(chosen('cup', 'school'), chosen('open', 'school'), chosen('open', null));
  const poolsOf = (online: boolean) =>
    ['cup', 'open', null].map((originId) => poolOf(rules, { originId, online }));
  expect(poolsOf(false)).toEqual(['school', 'board', 'board']);
  expect(poolsOf(true)).toEqual(['school', 'online', 'online']);
});

test('a run that starts from earlier careers ends where a whole one does', () => {
  const games = ['AB', 'BC', 'CA', 'AB'].map((players) => game(players));
  const rules = rulesAfter(policy(null, { provisionalGames: 1 }), given('C', 1700));
  const after = (rated: RatedGame[], careers?: RatingRun['careers']) => {
    const run = new RatingRun(rules, new Map(), careers);
    for (const each of rated) run.rate(each);
    return run.careers;
  };
  expect(after(games.slice(1), after(games.slice(0, 1)))).toEqual(after(games));
});
