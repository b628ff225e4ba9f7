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
  score,
  seating,
  table,
} from '../testing/given.js';
import { gamesOf, roundAt } from './state.js';

const reseat = (arranged, more = {}) => ({ type: 'reseat', ...ROUND_1, ...arranged, ...more });
const forfeit = (entrants, more = {}) => ({
  type: 'set-forfeits',
  ...ROUND_1,
  table: 1,
  entrants,
  ...more,
});
const seatedAt = (number, gameId, entrants) => ({ table: number, ...table(gameId, entrants) });
const reseated = (tables, byes = [], resting = []) =>
  event('RoundReseated', { ...ROUND_1, tables, byes, resting });

describe('reseating', () => {
  test('gives the tables that it touches new games, and leaves the others', () => {
    const past = field(7)
      .and(published(1, '12 34 56', [7]))
      .withResults({ r1t2: score(400, 300) });
    expect(past.when(reseat(seating('15 34 26')))).toEqual([
      reseated(
        [seatedAt(1, 'new-1', [1, 5]), seatedAt(3, 'new-2', [2, 6])],
        [{ entrant: 7, reason: 'lowest-ranked' }],
      ),
    ]);
  });

  test('a table that is asked for as it stands is no change, but another starter is', () => {
    expect(inRoundOne().when(reseat(seating('12')))).toEqual([]);
    expect(inRoundOne().when(reseat(seating('21')))).toEqual([
      reseated([seatedAt(1, 'new-1', [2, 1])]),
    ]);
  });

  test('a void game is replayed by asking for its table again', () => {
    const past = inRoundOne().withResults({ r1t2: { kind: 'void' } });
    expect(past.when(reseat(seating('34')))).toEqual([reseated([seatedAt(2, 'new-1', [3, 4])])]);
  });

  test('a table that is broken up stays empty, so that the others keep their numbers', () => {
    expect(inRoundOne().when(reseat(seating('', [1], [2])))).toEqual([
      reseated([seatedAt(1, 'new-1', [])], [{ entrant: 1, reason: 'chosen-by-director' }], [2]),
    ]);
  });

  test('a further table comes after the last, and its players no longer rest', () => {
    const past = field(5).and(published(1, '12', [], { resting: [3, 4, 5] }));
    expect(past.when(reseat(seating('34')))).toEqual([
      reseated([seatedAt(2, 'new-1', [3, 4])], [], [5]),
    ]);
  });

  test('nobody is left without a place', () => {
    expect(inRoundOne().when(reseat(seating('13')))).toEqual(
      refusal('wrong-seating', { reason: 'not-seated', entrants: [2, 4] }),
    );
  });

  test('nobody gets two places', () => {
    expect(inRoundOne().when(reseat(seating('21', [1])))).toEqual(
      refusal('wrong-seating', { reason: 'seated-twice', entrants: [1] }),
    );
  });

  test("only the division's own entrants are seated", () => {
    const past = field(3, {}, 2).and(changed(entry(3, { division: 2 })), published(1, '12'));
    expect(past.when(reseat(seating('13 29')))).toEqual(
      refusal('unknown-entrant', { entrants: [3, 9] }),
    );
  });

  test('only a published round is reseated', () => {
    expect(field(4).when(reseat(seating('12')))).toEqual(refusal('unknown-round'));
  });
});

describe.each([
  ['a reseating', reseat(seating('21')), 'RoundReseated'],
  ['a forfeit', forfeit([2]), 'ForfeitsSet'],
])('%s', (_, command, type) => {
  test.each([score(400, 300), { kind: 'underway' }])(
    'discards a game that is $kind only on purpose',
    (result) => {
      const past = inRoundOne().withResults({ r1t1: result });
      expect(past.when(command)).toEqual(refusal('result-exists', { round: 1, tables: [1] }));
      expect(past.when({ ...command, discardResults: true, asker: 3 })).toMatchObject([{ type }]);
    },
  );

  test("never discards the asker's own game, but may change their table before it begins", () => {
    const own = { ...command, discardResults: true, asker: 2 };
    expect(afterRoundOne().when(own)).toEqual(refusal('own-result', { round: 1, tables: [1] }));
    expect(inRoundOne().when(own)).toMatchObject([{ type }]);
  });

  test('makes a completed round incomplete', () => {
    const past = afterRoundOne()
      .and(event('RoundCompleted', ROUND_1))
      .after({ ...command, discardResults: true });
    expect(roundAt(past.state, ROUND_1).completed).toBe(false);
  });
});

describe('a latecomer', () => {
  const seat = (entrant) => ({ type: 'seat-against-bye', ...ROUND_1, entrant });
  const past = field(4).and(published(1, '12', [3]));
  const againstBye = reseated([seatedAt(2, 'new-1', [3, 4])]);

  test('plays the holder of the bye, who starts', () => {
    expect(past.when(seat(4))).toEqual([againstBye]);
  });

  test('is checked in by being seated', () => {
    expect(past.and(changed(entry(4, { status: 'registered' }))).when(seat(4))).toEqual([
      changed(entry(4)),
      againstBye,
    ]);
  });

  test.each([1, 3])('is not somebody who has a place, such as entrant %i', (entrant) => {
    expect(past.when(seat(entrant))).toEqual(refusal('entrant-paired', { entrants: [entrant] }));
  });

  test('must be entered', () => {
    expect(past.when(seat(9))).toEqual(refusal('unknown-entrant', { entrants: [9] }));
  });

  test('needs a published round with a bye', () => {
    expect(field(3).when(seat(3))).toEqual(refusal('unknown-round'));
    expect(field(3).and(published(1, '12')).when(seat(3))).toEqual(refusal('no-bye'));
  });
});

describe('forfeits', () => {
  const set = (forfeits) => [
    event('ForfeitsSet', { ...ROUND_1, table: 1, forfeits, gameId: 'new-1' }),
  ];

  test('are kept in order of play, and give the table another game', () => {
    expect(inRoundOne().when(forfeit([2, 1]))).toEqual(set([1, 2]));
  });

  test('are set once, and can be taken back', () => {
    const past = inRoundOne().after(forfeit([2]));
    expect(past.when(forfeit([2]))).toEqual([]);
    expect(past.when(forfeit([]))).toEqual(set([]));
  });

  test('leave a game only where two or more are still there', () => {
    const left = (tables) =>
      gamesOf(
        field(3)
          .and(published(1, tables))
          .after(forfeit([2])).state,
      );
    expect(left('123')).toMatchObject([{ gameId: 'new-1', entrants: [1, 3] }]);
    expect(left('12')).toEqual([]);
  });

  test('are only for those at a table that exists', () => {
    expect(inRoundOne().when(forfeit([1, 3]))).toEqual(
      refusal('unknown-entrant', { entrants: [3] }),
    );
    expect(inRoundOne().when(forfeit([1], { table: 3 }))).toEqual(refusal('unknown-round'));
  });
});

describe('seating a player checks them in', () => {
  const late = (status) =>
    field(6).and(changed(entry(5, { status }), entry(6, { status })), published(1, '12 34'));
  const statuses = (past) =>
    past
      .after(reseat(seating('56')))
      .state.entrants.slice(4)
      .map(({ status }) => status);

  test.each(['registered', 'withdrawn'])('who was %s', (status) => {
    expect(statuses(late(status))).toEqual(['checked-in', 'checked-in']);
  });

  test('but not one who has left since the round that is mended', () => {
    expect(statuses(late('withdrawn').and(published(2, '13 24')))).toEqual([
      'withdrawn',
      'withdrawn',
    ]);
  });
});
