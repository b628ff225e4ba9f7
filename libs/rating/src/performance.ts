/** A player's games in one event. Each opponent at a larger table counts as a game. */
export interface Encounters {
  readonly opponents: number;
  /** Added up, each as it stood before that game. */
  readonly opponentsRatings: number;
  /** 1 for each opponent beaten, ½ for each one level. */
  readonly points: number;
}

/**
 * The rating that would be expected to score these points against the average opponent. No rating
 * is expected to win or lose everything, so such a score gets one more game, a tie.
 */
export function performanceRating({ opponents, opponentsRatings, points }: Encounters): number {
  const addedTie = points === 0 || points === opponents ? 0.5 : 0;
  const odds = (points + addedTie) / (opponents - points + addedTie);
  return opponentsRatings / opponents + 400 * Math.log10(odds);
}
