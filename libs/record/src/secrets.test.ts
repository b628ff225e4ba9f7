import { GameSecrets } from './secrets.js';
import { quick } from './testing/simulation.js';

const seed = quick.sha256('seed');
const entropy = [quick.sha256('a'), null];
const draws = (secrets: GameSecrets, from = entropy) =>
  Array.from({ length: 20 }, (_, draw) => secrets.pick(from, draw, 100));

test("draws depend on the seed, the game and each player's entropy", () => {
  const variants = [
    draws(new GameSecrets(quick, 'game', seed)),
    draws(new GameSecrets(quick, 'game', quick.sha256('other'))),
    draws(new GameSecrets(quick, 'other', seed)),
    draws(new GameSecrets(quick, 'game', seed), [quick.sha256('b'), null]),
  ];
  expect(new Set(variants.map(String)).size).toBe(4);
});

test('a number from the uneven top of the range is rejected, not folded', () => {
  const hmacSha256 = (_: string, message: unknown) =>
    message === 'draw:0:0' ? 'ffffffff' : '00000007';
  expect(new GameSecrets({ ...quick, hmacSha256 }, 'game', seed).pick(entropy, 0, 100)).toBe(7);
});

test('the same rack has another commitment in every event', () => {
  const secrets = new GameSecrets(quick, 'game', seed);
  const rack = { tiles: ['A'] };
  expect(secrets.commitment(entropy, 5, rack)).not.toBe(secrets.commitment(entropy, 6, rack));
});
