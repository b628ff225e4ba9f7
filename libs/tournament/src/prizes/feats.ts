import { rankedBy, type Ranked } from './ranked.js';

/** The best that one entrant did of a kind: a game's score, a play's, or the rating gap of a win. */
export interface Feat {
  readonly entrant: number;
  readonly value: number;
  readonly round: number | null;
  readonly opponent?: number;
  readonly word?: string;
}

export interface PlayedGame {
  readonly entrant: number;
  readonly round: number;
  readonly score: number;
  /** The opponents whom they placed above. */
  readonly beaten: readonly number[];
}

/** Each entrant once, with the first of their best. */
export function rankedFeats(feats: readonly Feat[]): Ranked<Feat>[] {
  const best = new Map<number, Feat>();
  for (const feat of feats) {
    if (feat.value > (best.get(feat.entrant)?.value ?? -Infinity)) best.set(feat.entrant, feat);
  }
  return rankedBy([...best.values()], ({ value }) => [value]);
}

export function gameScores(games: readonly PlayedGame[]): Feat[] {
  return games.map(({ entrant, round, score }) => ({ entrant, round, value: score }));
}

/** Wins over a higher seeding rating, by the gap. */
export function upsets(games: readonly PlayedGame[], ratings: ReadonlyMap<number, number>): Feat[] {
  const ratingOf = (entrant: number): number => Math.round(ratings.get(entrant) ?? 0);
  return games
    .flatMap(({ entrant, round, beaten }) =>
      beaten.map((opponent) => ({
        entrant,
        round,
        opponent,
        value: ratingOf(opponent) - ratingOf(entrant),
      })),
    )
    .filter(({ value }) => value > 0);
}
