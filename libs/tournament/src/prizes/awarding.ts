/** `one-place`: one prize for a place, overall or in a category, and any number for feats. */
export const PRIZE_LIMITS = ['any', 'one-place', 'one'] as const;
export type PrizeLimit = (typeof PRIZE_LIMITS)[number];

interface Runner {
  /** Left out for a team, whose prize bars nobody. */
  readonly entrant?: number;
  readonly rank: number;
}

export interface PrizeOnOffer<Item extends Runner> {
  /** The same for all prizes that are places in one ranking. Those must come in the order of places. */
  readonly contest: string;
  readonly isFeat: boolean;
  readonly place: number;
  /** Best first. */
  readonly ranking: readonly Item[];
}

export interface AwardedPrize<Item> {
  /** Several share it if nothing parts them. None, if too few are left. */
  readonly winners: readonly Item[];
  /** Who stood at its place or better, and was passed over for having a prize already. */
  readonly passedOver: readonly number[];
}

/** In the order of the list, so the best prize must come first. One that is passed over goes to the next. */
export function awardPrizes<Item extends Runner>(
  prizes: readonly PrizeOnOffer<Item>[],
  limit: PrizeLimit,
): AwardedPrize<Item>[] {
  const contestWon = new Map<number, string>();
  return prizes.map(({ contest, isFeat, place, ranking }) => {
    const isLimited = limit === 'one' || (limit === 'one-place' && !isFeat);
    const isBarred = ({ entrant }: Item): boolean =>
      isLimited && entrant !== undefined && (contestWon.get(entrant) ?? contest) !== contest;
    const open = ranking.filter((runner) => !isBarred(runner));
    const rank = open[place - 1]?.rank;
    const winners = open.filter((runner) => runner.rank === rank);
    const passedOver = ranking
      .filter((runner) => isBarred(runner) && runner.rank <= (rank ?? Infinity))
      .flatMap(({ entrant }) => entrant ?? []);
    for (const { entrant } of winners)
      if (isLimited && entrant !== undefined) contestWon.set(entrant, contest);
    return { winners, passedOver };
  });
}
