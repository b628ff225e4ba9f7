import type { Tile } from '@istaka/rules';
import { scramble } from './bits.js';

/** The tiles in `count` orders, which the seed decides. */
export function dealsOf(unseen: readonly Tile[], count: number, seed: number): Tile[][] {
  let draws = scramble(seed);
  return Array.from({ length: count }, () => {
    const left = [...unseen];
    return unseen.flatMap(() => left.splice((scramble(++draws) >>> 0) % left.length, 1));
  });
}
