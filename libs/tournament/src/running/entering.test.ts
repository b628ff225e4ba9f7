import { changed, entry, event, field, inRoundOne, published, refusal } from '../testing/given.js';

function newcomer(player, more = {}) {
  const { number, status, ...rest } = entry(player, more);
  return rest;
}
const add = (...newcomers) => ({ type: 'add-entrants', newcomers });
const added = (entrants, divisions = 1) => event('EntrantsAdded', { entrants, divisions });
const change = (entrants, what) => ({ type: 'change-entrants', entrants, ...what });

describe('adding entrants', () => {
  test('newcomers are registered under the next numbers', () => {
    expect(field(2).when(add(newcomer(3), newcomer(4)))).toEqual([
      added([entry(3, { status: 'registered' }), entry(4, { status: 'registered' })]),
    ]);
  });

  test('a number is never given out twice', () => {
    const past = field(2).and(event('EntrantRemoved', { entrant: 2 }));
    expect(past.when(add(newcomer(2)))).toMatchObject([added([{ number: 3, playerId: 'p2' }])]);
  });

  test('a latecomer is checked in at once, but only to a division that has started', () => {
    const past = field(2, {}, 2).and(published(1, '12'));
    expect(past.when(add(newcomer(3), newcomer(4, { division: 2 })))).toEqual([
      added([entry(3), entry(4, { division: 2, status: 'registered' })], 2),
    ]);
  });

  test('a player is entered once', () => {
    expect(field(2).when(add(newcomer(2)))).toEqual(refusal('duplicate-player'));
    expect(field(2).when(add(newcomer(3), newcomer(3)))).toEqual(refusal('duplicate-player'));
  });

  test('a division must exist, or be opened with its entrants', () => {
    const command = add(newcomer(3, { division: 2 }));
    expect(field(2).when(command)).toEqual(refusal('unknown-division'));
    expect(field(2).after({ ...command, divisions: 2 }).state.divisions).toHaveLength(2);
  });

  test('adding nobody does nothing', () => {
    expect(field(2).when(add())).toEqual([]);
  });
});

describe('changing entrants', () => {
  test('only those who differ are changed, each once', () => {
    const past = field(2).and(changed(entry(2, { status: 'registered' })));
    expect(past.when(change([1, 2, 2], { status: 'checked-in' }))).toEqual([changed(entry(2))]);
  });

  test('asking for what is already so does nothing', () => {
    const { status, division, rating } = entry(1);
    expect(inRoundOne().when(change([1], { status, division, rating }))).toEqual([]);
  });

  test('a typed rating is marked as seeded by hand', () => {
    expect(field(2).when(change([1], { rating: 1500 }))).toEqual([
      changed(entry(1, { rating: 1500, seededByHand: true })),
    ]);
  });

  test('an entrant moves only to a division that exists', () => {
    const move = change([1], { division: 2 });
    expect(field(2, {}, 2).when(move)).toEqual([changed(entry(1, { division: 2 }))]);
    expect(field(2).when(move)).toEqual(refusal('unknown-division'));
  });

  test('one unknown number refuses the whole change', () => {
    expect(field(2).when(change([1, 9], { status: 'withdrawn' }))).toEqual(
      refusal('unknown-entrant', { entrants: [9] }),
    );
  });

  test.each([{ division: 2 }, { rating: 1500 }])(
    'whoever was paired cannot be given %j',
    (what) => {
      const past = field(2, {}, 2).and(published(1, '12'));
      expect(past.when(change([1], what))).toEqual(refusal('entrant-paired', { entrants: [1] }));
    },
  );

  test('whoever withdrew can come back', () => {
    const past = inRoundOne().and(changed(entry(1, { status: 'withdrawn' })));
    expect(past.when(change([1], { status: 'checked-in' }))).toEqual([changed(entry(1))]);
  });
});

describe('taking an entrant out', () => {
  const past = field(4).and(published(1, '12', [3], { resting: [4] }));

  test.each(['remove-entrant', 'leave'])('%s removes one who was never paired', (type) => {
    expect(past.when({ type, entrant: 4 })).toEqual([event('EntrantRemoved', { entrant: 4 })]);
  });

  test.each(['remove-entrant', 'leave'])('%s needs a number that is entered', (type) => {
    expect(past.when({ type, entrant: 9 })).toEqual(refusal('unknown-entrant', { entrants: [9] }));
  });

  test.each([
    ['a game', 1],
    ['a bye', 3],
  ])('one who had %s is not removed, and is withdrawn on leaving', (_, entrant) => {
    expect(past.when({ type: 'remove-entrant', entrant })).toEqual(
      refusal('entrant-paired', { entrants: [entrant] }),
    );
    expect(past.when({ type: 'leave', entrant })).toEqual([
      changed(entry(entrant, { status: 'withdrawn' })),
    ]);
  });

  test('leaving twice is leaving once', () => {
    const leave = { type: 'leave', entrant: 1 };
    expect(past.after(leave).when(leave)).toEqual([]);
  });
});
