import { across } from '../testing/plays.js';
import { Table } from '../testing/table.js';

const opening = (options = {}) => Table.withRacks(['ADETKL?', 'ETJAAAA'], options);

test('a play scores, is drawn back up to seven, and passes the turn on', () => {
  const table = opening().play('H8', 'ADET');
  expect(table.state).toMatchObject({ toMove: 1, seats: [{ score: 12 }, { score: 0 }] });
  expect(table.types.slice(-2)).toEqual(['TilesPlaced', 'TilesDrawn']);
  expect([table.rack(0).length, table.tileCount]).toEqual([7, 100]);
});

test.each([
  ['tile-not-in-rack', across('A1', 'ZZ')],
  ['tile-not-in-rack', across('H8', 'at')],
  ['centre-not-covered', across('A1', 'KL')],
  ['word-not-in-lexicon', across('H8', 'KL')],
])('the rack is checked first, then the shape, then the words: %s', (code, tiles) => {
  const table = opening();
  const before = table.state;
  expect(table.tryMove({ type: 'place', tiles })).toBe(code);
  expect(table.state).toBe(before);
});

test('only resigning is allowed out of turn', () => {
  const table = opening();
  expect(table.tryMove({ type: 'pass' }, 1)).toBe('not-your-turn');
  expect(table.resign(1).status).toBe('ended');
});

test('an exchange draws the new tiles before the old ones go back', () => {
  const table = opening({ bag: 'ZZ' }).move({ type: 'exchange', tiles: ['A', '?'] });
  expect([table.rack(0), table.state.bag.join('')]).toEqual(['DEKLTZZ', '?A']);
});

test.each([
  [{ bag: 'Z' }, 'AD'],
  [{ bag: 'ZZZZZZ', exchangeMinimum: 7 }, 'A'],
])('an exchange needs enough tiles in the bag: %j', (options, tiles) => {
  expect(opening(options).tryMove({ type: 'exchange', tiles: [...tiles] })).toBe('bag-too-small');
});

describe('challenges', () => {
  test('there is nothing to challenge under void, or once the next turn is taken', () => {
    const challenge = { type: 'challenge' } as const;
    expect(opening().play('H8', 'ADET').tryMove(challenge)).toBe('nothing-to-challenge');
    const late = opening({ challenge: 'single' }).play('H8', 'KL').pass();
    expect(late.tryMove(challenge)).toBe('nothing-to-challenge');
  });

  test('an opening play that is challenged off leaves the centre required again', () => {
    const table = opening({ challenge: 'single' });
    const before = table.state;
    table.play('H8', 'KL').challenge();
    expect(table.state).toMatchObject({ board: before.board, bag: before.bag, toMove: 1 });
    expect(table.state.seats[0]).toMatchObject({ rack: before.seats[0]!.rack, score: 0 });
    expect(table.tileCount).toBe(100);
    expect(table.tryMove({ type: 'place', tiles: across('H9', 'ET') })).toBe('centre-not-covered');
  });

  test.each([
    ['single', 12, 1],
    ['double', 12, 0],
    ['five-point', 17, 1],
    ['ten-point', 22, 1],
  ] as const)('under %s a good play stays', (challenge, score, toMove) => {
    const { state } = opening({ challenge }).play('H8', 'ADET').challenge();
    expect([state.seats[0]!.score, state.toMove]).toEqual([score, toMove]);
  });

  test('a play with a bad cross word stands when only its good word is challenged', () => {
    const play = () => opening({ challenge: 'single' }).play('H8', 'ADET').play('H9', 'ET');
    expect(play().challenge('ET').state.seats[1]!.score).toBeGreaterThan(0);
    expect(play().challenge().state.seats[1]!.score).toBe(0);
    expect(play().tryMove({ type: 'challenge', words: ['ADET'] })).toBe('word-not-in-play');
  });
});
