import { decidersOf } from './deciders.js';
import { freshChallenge } from './fresh-challenge.js';

/** A settled seat, from its place, its points in play and what changed them. */
const seat = (place: number, played: number, changes: Record<string, number> = {}) => ({
  ...{ place, played, adjustment: 0, rackPenalty: 0, outBonus: 0, overtime: 0, ...changes },
  score: Object.values(changes).reduce((sum, points) => sum + points, played),
});

test.each([
  ['the leader wins', [seat(1, 300, { rackPenalty: -5 }), seat(2, 200)], []],
  ['racks turn it', [seat(2, 300, { rackPenalty: -5 }), seat(1, 295, { outBonus: 5 })], ['racks']],
  ['racks level it', [seat(1, 300, { rackPenalty: -5 }), seat(1, 295)], ['racks']],
  ['time turns it', [seat(2, 300, { overtime: -20, rackPenalty: -1 }), seat(1, 290)], ['overtime']],
  ['a ruling turns it', [seat(2, 300), seat(1, 290, { adjustment: 11 })], ['ruling']],
  [
    'either of two would have',
    [seat(2, 300, { overtime: -20, rackPenalty: -20 }), seat(1, 290)],
    ['racks', 'overtime'],
  ],
  ['a referee awards it', [seat(2, 300, { rackPenalty: -1 }), seat(1, 100)], []],
])('a result names what decided it when %s', (_, seats, kinds) => {
  expect(decidersOf(seats, []).map(({ kind }) => kind)).toEqual(kinds);
});

test('a leaver’s score decides nothing', () => {
  const seats = [seat(3, 400), seat(2, 300, { rackPenalty: -9 }), seat(1, 295)];
  expect(decidersOf(seats, [true])).toEqual([{ kind: 'racks', points: [0, -9, 0] }]);
});

test('a verdict stays for each player until their next turn', () => {
  const kinds = ['play', 'challenge', 'play', 'pass'];
  const steps: any[] = [0, 1, 1, 0].map((by, at) => ({
    turn: at + 1,
    seat: by,
    action: { kind: kinds[at] },
  }));
  const seenAfter = (count: number) =>
    [0, 1, null].map((viewer) => freshChallenge(steps.slice(0, count), viewer));
  expect([1, 2, 3, 4].map(seenAfter)).toEqual([
    [null, null, null],
    [1, 1, 1],
    [1, null, 1],
    [null, null, null],
  ]);
});
