/** Fewer different results than this may agree by chance, so then the day must agree too. */
const BEYOND_CHANCE = 5;

export interface TournamentOverlap {
  /** The scores of each game that both have, by round and players. */
  readonly commonScores: readonly (readonly number[])[];
  /** How many games each has. */
  readonly sizes: readonly [number, number];
  readonly sameDay: boolean;
}

/** Whether a file holds a stored tournament, perhaps with a score corrected or a round added. */
export function isSameTournament({ commonScores, sizes, sameDay }: TournamentOverlap): boolean {
  const isMost = 2 * commonScores.length > Math.min(...sizes);
  const results = new Set(commonScores.map((scores) => scores.join()));
  return isMost && (results.size >= BEYOND_CHANCE || sameDay);
}
