import { seededRandom } from './seeded-random.js';

test.each([
  [1, [1201429337, 393612516, 3100930803]],
  [4, [1482717008, 3484344943, 2472520962]],
])('seed %i keeps the sequence that published benchmarks were run on', (seed, expected) => {
  const random = seededRandom(seed);
  expect(expected.map(() => random() * 2 ** 32)).toEqual(expected);
});
