import { careersIn, type RatingHistory } from './history.js';
import type { Aliases } from './people.js';
import type { Pool } from './pools.js';
import { RatingRun, type Career } from './rating-run.js';

/** Who is on an official list. */
export interface ListRules {
  readonly asOf: string;
  /** Null is every game. */
  readonly pool: Pool | null;
  readonly minimumGames: number;
  /** Only those who played in this many months up to `asOf`. Null is everyone. */
  readonly activeMonths: number | null;
}

export interface RankedRating {
  readonly playerId: string;
  /** Equal ratings share one. */
  readonly rank: number;
  readonly rating: number;
  readonly games: number;
}

/** How a player of one list stood on the list before it. */
export interface EarlierRating {
  /** As the later list has it. */
  readonly playerId: string;
  readonly rating: number;
  /** What the rating for the earlier list's day has moved by since it was published. */
  readonly correction: number;
}

/** Stored, hashed and signed. It is the only event of its list's stream. */
export interface ListPublished {
  readonly type: 'ListPublished';
  readonly data: {
    readonly rules: ListRules;
    /** The entries follow from the first `size` leaves of that public log. */
    readonly log: { readonly origin: string; readonly size: number };
    readonly entries: readonly RankedRating[];
    /** The list before it in its pool, if there is one, and those who are on both. */
    readonly earlier?: { readonly id: string; readonly ratings: readonly EarlierRating[] };
  };
}

/** The highest first, and equal ratings by id, as the leaderboard has them. */
export function ranked(careers: Iterable<readonly [string, Career]>): RankedRating[] {
  const sorted = [...careers].sort(
    ([oneId, one], [otherId, other]) => other.rating - one.rating || (oneId < otherId ? 1 : -1),
  );
  const rows: RankedRating[] = [];
  for (const [playerId, { rating, games }] of sorted) {
    const above = rows.at(-1);
    const rank = above?.rating === rating ? above.rank : rows.length + 1;
    rows.push({ playerId, rank, rating, games });
  }
  return rows;
}

/** It may be no real day, such as 30 February, and is only compared. */
function monthsBefore(day: string, months: number): string {
  const month = Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1 - months;
  const year = String(Math.max(0, Math.floor(month / 12))).padStart(4, '0');
  return `${year}-${String((month % 12) + 1).padStart(2, '0')}-${day.slice(8)}`;
}

export function listEntries(history: RatingHistory, rules: ListRules): RankedRating[] {
  const { asOf, minimumGames, activeMonths } = rules;
  const idleUpTo = activeMonths === null ? '' : monthsBefore(asOf, activeMonths);
  return ranked(
    [...careersIn(history, rules)].filter(
      ([, { games, lastPlayedOn }]) => games >= minimumGames && lastPlayedOn > idleUpTo,
    ),
  );
}

/**
 * By the person whom each entry is today. Of several who have been merged, the entry with the most
 * games stands, and of those the highest.
 */
export function entriesOfPeople(
  entries: readonly RankedRating[],
  aliases: Aliases,
): Map<string, RankedRating> {
  const leastFirst = entries.toSorted(
    (one, other) => one.games - other.games || one.rating - other.rating,
  );
  return new Map(leastFirst.map((entry) => [aliases.get(entry.playerId) ?? entry.playerId, entry]));
}

/** For those of `entries` who are on the earlier list too. */
export function earlierRatings(
  history: RatingHistory,
  entries: readonly RankedRating[],
  earlier: Pick<ListPublished['data'], 'rules' | 'entries'>,
): EarlierRating[] {
  const published = entriesOfPeople(earlier.entries, history.aliases);
  const corrected = careersIn(history, earlier.rules);
  const unplayed = new RatingRun(history.rules, history.aliases);
  return entries.flatMap(({ playerId }) => {
    const rating = published.get(playerId)?.rating;
    if (rating === undefined) return [];
    const asNowKnown =
      corrected.get(playerId)?.rating ?? unplayed.initialRatingOf(playerId, earlier.rules.asOf);
    return { playerId, rating, correction: asNowKnown - rating };
  });
}
