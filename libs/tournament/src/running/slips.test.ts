import {
  ROUND_1,
  TIME,
  afterRoundOne,
  event,
  field,
  inRoundOne,
  published,
  refusal,
} from '../testing/given.js';
import { gamesBearingOn } from './slips.js';

/** Entrants and their scores, in the order typed. */
const slip = (text, more = {}) => ({
  type: 'enter-slip',
  scores: text.split(' ').map((line) => {
    const [entrant, score] = line.split(':').map(Number);
    return { entrant, score };
  }),
  ...more,
});
const gameAt = (round, table) => ({ division: 1, round, table, gameId: `r${round}t${table}` });
const accepted = (round, table) => [event('SlipAccepted', gameAt(round, table))];
const rival = (scores) => event('RivalSlipEntered', { ...gameAt(1, 1), scores });

describe("finding a slip's game", () => {
  test('its entrants name the table, in any order', () => {
    expect(inRoundOne().when(slip('4:350 3:340'))).toEqual(accepted(1, 2));
  });

  test('it is the earliest game that those entrants still owe, unless it names its round', () => {
    const past = inRoundOne().and(published(2, '21 43'));
    expect(past.when(slip('1:400 2:300'))).toEqual(accepted(1, 1));
    expect(past.when(slip('1:400 2:300', { round: 2 }))).toEqual(accepted(2, 1));
  });

  test('a slip of two who did not meet is told who did', () => {
    expect(inRoundOne().when(slip('1:400 3:300'))).toEqual(
      refusal('wrong-opponent', { round: 1, entrants: [1, 2] }),
    );
  });

  test('whoever had the bye has no slip', () => {
    expect(
      field(3)
        .and(published(1, '12', [3]))
        .when(slip('3:400 1:300')),
    ).toEqual(refusal('wrong-opponent', { round: 1, entrants: [] }));
  });

  test('it holds everyone who played at a larger table, and nobody who forfeited', () => {
    const past = field(3).and(published(1, '123'));
    expect(past.when(slip('1:400 2:300'))).toEqual(
      refusal('wrong-opponent', { round: 1, entrants: [1, 2, 3] }),
    );
    expect(
      past.and(event('ForfeitsSet', { ...gameAt(1, 1), forfeits: [3] })).when(slip('1:400 2:300')),
    ).toEqual(accepted(1, 1));
  });

  test.each([
    [
      'an online game',
      inRoundOne({ mode: 'online' }),
      slip('1:400 2:300'),
      refusal('online-round'),
    ],
    ['one entrant twice', inRoundOne(), slip('1:400 1:300'), refusal('duplicate-player')],
    [
      'a stranger',
      inRoundOne(),
      slip('1:400 9:300'),
      refusal('unknown-entrant', { entrants: [9] }),
    ],
    ['a tournament with no round', field(2), slip('1:400 2:300'), refusal('unknown-round')],
    ['a round to come', inRoundOne(), slip('1:400 2:300', { round: 2 }), refusal('unknown-round')],
    [
      'a void game',
      inRoundOne().withResults({ r1t1: { kind: 'void' } }),
      slip('1:400 2:300'),
      refusal('already-void'),
    ],
  ])('there is no slip for %s', (_, past, command, refused) => {
    expect(past.when(command)).toEqual(refused);
  });
});

describe('slips that look mistyped', () => {
  test.each([0, 99, 901, -901])('a score of %i must be confirmed', (points) => {
    const text = `1:400 2:${points}`;
    expect(inRoundOne().when(slip(text))).toEqual(refusal('unlikely-score', { entrants: [2] }));
    expect(inRoundOne().when(slip(text, { confirmed: true }))).toEqual(accepted(1, 1));
  });

  test.each([100, 900, -1, -900])('a score of %i is taken as typed', (points) => {
    expect(inRoundOne().when(slip(`1:400 2:${points}`))).toEqual(accepted(1, 1));
  });

  test("a slip typed twice is not the result of the same players' next game, unless that is meant", () => {
    const past = afterRoundOne().and(published(2, '21 43'));
    expect(past.when(slip('1:400 2:300'))).toEqual(refusal('same-as-earlier'));
    expect(past.when(slip('1:400 2:300', { round: 2 }))).toEqual(accepted(2, 1));
    expect(past.when(slip('1:400 2:300', { confirmed: true }))).toEqual(accepted(2, 1));
    expect(past.when(slip('1:300 2:400'))).toEqual(accepted(2, 1));
  });
});

describe('a second slip', () => {
  const clear = (table) => ({ type: 'clear-rival-slips', ...ROUND_1, table });
  const disputed = afterRoundOne().and(rival([410, 300]));

  test('that differs is kept beside the result, seat by seat', () => {
    expect(afterRoundOne().when(slip('2:300 1:410'))).toEqual([rival([410, 300])]);
    expect(disputed.state.rivalSlips).toEqual([
      { gameId: 'r1t1', scores: [410, 300], by: 'director', time: TIME },
    ]);
  });

  test.each([
    ['the result', '1:400 2:300'],
    ['a rival slip', '1:410 2:300'],
  ])('that repeats %s does nothing', (_, text) => {
    expect(disputed.when(slip(text))).toEqual([]);
  });

  test('is cleared once, and only from its own table', () => {
    expect(disputed.when(clear(1))).toEqual([event('RivalSlipsCleared', gameAt(1, 1))]);
    expect(disputed.after(clear(1)).when(clear(1))).toEqual([]);
    expect(disputed.when(clear(2))).toEqual([]);
    expect(disputed.when(clear(3))).toEqual(refusal('unknown-round'));
  });
});

test('a slip needs the results of its own player and of open rounds, and no others', () => {
  const { state } = field(4).and(
    published(1, '12 34'),
    published(2, '13 24'),
    published(3, '14 23'),
    event('RoundCompleted', { division: 1, round: 1 }),
  );
  const needed = (round?: number) =>
    gamesBearingOn(state, { round, scores: [{ entrant: 1, score: 400 }] }).map(
      ({ gameId }) => gameId,
    );
  expect(needed()).toEqual(['r1t1', 'r2t1', 'r2t2', 'r3t1', 'r3t2']);
  expect(needed(1)).toContain('r1t2');
});
