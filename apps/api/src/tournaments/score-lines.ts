import type { ScoreLine } from '@istaka/contracts';

export function scoreLines(entrants: readonly number[], scores: readonly number[]): ScoreLine[] {
  return entrants.map((entrant, seat) => ({ entrant, score: scores[seat] ?? 0 }));
}
