import type { LeaderboardRow } from '@istaka/contracts';

export type FoundRow = Omit<LeaderboardRow, 'rank'> & { readonly rank: number | null };

/** Numbers rows that follow `above`. Equal ratings share a rank. */
export function withRanks(
  rows: readonly FoundRow[],
  above: { rating: number; rank: number; row: number } | null,
): LeaderboardRow[] {
  let last: { rating: number; rank: number } | null = above;
  return rows.map((row, at) => {
    const rank = row.rank ?? (row.rating === last?.rating ? last.rank : (above?.row ?? 0) + at + 1);
    last = { rating: row.rating, rank };
    return { ...row, rank };
  });
}
