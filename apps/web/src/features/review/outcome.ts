import type { SolvedOutcome } from '@istaka/contracts';

export type OutcomeWords =
  | { readonly key: 'draw' | 'open-draw' }
  | { readonly key: 'wins' | 'open'; readonly seat: number; readonly points: number }
  | {
      readonly key: 'certain';
      readonly seat: number;
      readonly points: number;
      readonly least: number;
    };

/** What may be said of an outcome: a margin only if it is proven, and a winner only within bounds. */
export function wordsFor({ spread, proven, lower, upper }: SolvedOutcome): OutcomeWords {
  if (spread === 0) return { key: proven ? 'draw' : 'open-draw' };
  const leader = { seat: spread > 0 ? 0 : 1, points: Math.abs(spread) };
  if (proven) return { key: 'wins', ...leader };
  const least = spread > 0 ? (lower ?? 0) : -(upper ?? 0);
  return least > 0 ? { key: 'certain', least, ...leader } : { key: 'open', ...leader };
}
