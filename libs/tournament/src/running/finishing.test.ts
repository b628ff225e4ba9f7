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
  table,
} from '../testing/given.js';

const finish = { type: 'finish', openDisputes: 0 };
const completed = event('RoundCompleted', ROUND_1);
const forfeited = (forfeits, gameId) =>
  event('ForfeitsSet', { ...ROUND_1, table: 1, forfeits, gameId });
const ranksOf = (past) => Object.fromEntries(past.after(finish).state.finalRanks);

describe('no-shows', () => {
  const note = { type: 'note-no-shows' };
  const lapsed = (...joined) => ({ kind: 'lapsed', joined });

  test.each([
    [[true, false], [2]],
    [
      [false, false],
      [1, 2],
    ],
  ])('whoever had not joined a lapsed game forfeits it, once (joined: %j)', (joined, forfeits) => {
    const past = inRoundOne({ mode: 'online' }).withResults({
      r1t1: lapsed(...joined),
      r1t2: { kind: 'underway' },
    });
    expect(past.when(note)).toEqual([forfeited(forfeits, 'new-1')]);
    expect(past.after(note).when(note)).toEqual([]);
  });

  test('an earlier forfeit stands when the game of those who were left lapses too', () => {
    const past = field(4)
      .and(published(1, '1234'), forfeited([1], 'second'))
      .withResults({ second: lapsed(true, false, true) });
    expect(past.when(note)).toEqual([forfeited([1, 3], 'new-1')]);
  });
});

describe('a round is complete', () => {
  const note = { type: 'note-completed-rounds' };

  test('with its last result, and is noted once', () => {
    expect(
      afterRoundOne()
        .withResults({ r1t2: { kind: 'underway' } })
        .when(note),
    ).toEqual([]);
    expect(afterRoundOne().when(note)).toEqual([completed]);
    expect(afterRoundOne().and(completed).when(note)).toEqual([]);
  });

  test('without a result for a forfeited or a void game', () => {
    const past = inRoundOne()
      .and(forfeited([2], 'none'))
      .withResults({ r1t2: { kind: 'void' } });
    expect(past.when(note)).toEqual([completed]);
  });
});

describe('finishing', () => {
  test('completes the rounds and fixes the ranks, even with planned rounds left', () => {
    const ranks = [1, 4, 3, 2].map((entrant, at) => [entrant, at + 1]);
    expect(afterRoundOne().when(finish)).toEqual([
      completed,
      event('TournamentFinished', { ranks }),
    ]);
  });

  test('gives no rank to whoever withdrew', () => {
    expect(ranksOf(afterRoundOne().after({ type: 'leave', entrant: 1 }))).toEqual({
      4: 1,
      3: 2,
      2: 3,
    });
  });

  test('ranks each division by itself', () => {
    const second = published(1, '', [], { tables: [table('other', [3, 4])] });
    const past = field(4, {}, 2)
      .and(
        changed(entry(3, { division: 2 }), entry(4, { division: 2 })),
        published(1, '12'),
        event(second.type, { ...second.data, division: 2 }),
      )
      .withResults({ r1t1: score(400, 300), other: score(300, 350) });
    expect(ranksOf(past)).toEqual({ 1: 1, 2: 2, 4: 1, 3: 2 });
  });

  test('happens once, whatever is amended later', () => {
    expect(
      afterRoundOne()
        .after(finish)
        .withResults({ r1t1: score(300, 400) })
        .when(finish),
    ).toEqual([]);
  });

  test('needs a round', () => {
    expect(field(4).when(finish)).toEqual(refusal('tournament-not-started'));
  });

  test('needs every result, and names the first round that lacks one', () => {
    const past = inRoundOne()
      .and(published(2, '13 24'))
      .withResults({ r1t1: score(400, 300) });
    expect(past.when(finish)).toEqual(refusal('results-missing', { round: 1, tables: [2] }));
  });

  test('waits for open disputes', () => {
    expect(afterRoundOne().when({ ...finish, openDisputes: 1 })).toEqual(refusal('dispute-open'));
  });
});

describe('cancelling', () => {
  const cancel = { type: 'cancel' };

  test('happens once', () => {
    expect(field(4).when(cancel)).toEqual([event('TournamentCancelled')]);
    expect(field(4).after(cancel).when(cancel)).toEqual([]);
  });

  test('is refused while a round is published', () => {
    expect(inRoundOne().when(cancel)).toEqual(refusal('tournament-started'));
    expect(inRoundOne().and(event('RoundUnpublished', ROUND_1)).when(cancel)).toEqual([
      event('TournamentCancelled'),
    ]);
  });
});
