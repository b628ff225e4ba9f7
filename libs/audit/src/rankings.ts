import type { Pool, RankedRating, Standing } from '@istaka/rating';
import { z } from 'zod';
import type { Comparison } from './comparing.js';
import { id, rankedRatingSchema } from './leaf-schemas.js';
import type { Ledger } from './ledger.js';
import { problem, type Problem, type ProblemCode } from './problems.js';
import { readJson, readList, type Site } from './site.js';

/** JavaScript engines may round a power's last bit differently. */
export function isSameRating(one: number, other: number): boolean {
  return Math.abs(one - other) < 1e-6;
}

const playerSchema = z.object({ playerId: id, rating: z.number(), games: z.int() });

const inWords = ({ rating, games }: Standing): string =>
  `${String(rating)} after ${String(games)} ${games === 1 ? 'game' : 'games'}`;

function ratingFault(shown: Standing, logged: Standing): string | null {
  const agrees = isSameRating(shown.rating, logged.rating) && shown.games === logged.games;
  return agrees ? null : `is rated ${inWords(shown)}, where the log gives ${inWords(logged)}`;
}

export interface RankingFault {
  readonly playerId: string;
  readonly about: 'rating' | 'place';
  readonly fault: string;
}

/** Ranks are checked against the ratings beside them, so that one false rating is one fault. */
export function rankingFaults(
  rows: readonly RankedRating[],
  logged: ReadonlyMap<string, Standing>,
): RankingFault[] {
  const faults: RankingFault[] = [];
  const unseen = new Map(logged);
  let rank = 0;
  for (const [at, row] of rows.entries()) {
    const { playerId } = row;
    const [above, own] = [rows[at - 1], unseen.get(playerId)];
    unseen.delete(playerId);
    if (row.rating !== above?.rating) rank = at + 1;
    const misplaced = (fault: string): number => faults.push({ playerId, about: 'place', fault });
    const fault = own && ratingFault(row, own);
    if (fault) faults.push({ playerId, about: 'rating', fault });
    else if (!own) misplaced('has a place that the log does not give');
    else if (above && above.rating < row.rating) misplaced('stands below a lower rating');
    else if (row.rank !== rank) misplaced(`has rank ${String(row.rank)}, and not ${String(rank)}`);
  }
  for (const playerId of unseen.keys())
    faults.push({ playerId, about: 'place', fault: 'is left out' });
  return faults;
}

export function leaderboard(site: Site, ledger: Ledger, pool: Pool | null): Comparison {
  const [path, name] = pool
    ? [`leaderboard?pool=${pool}`, `the ${pool} leaderboard`]
    : ['leaderboard', 'the leaderboard'];
  return async () => {
    const expected = ledger.careers(pool).size;
    const rows = await readList(site, path, rankedRatingSchema, { expected });
    return () =>
      rankingFaults(rows, ledger.careers(pool)).map(({ playerId, about, fault }) => {
        const code: ProblemCode = about === 'rating' ? 'rating-differs' : 'ranking-differs';
        const subject = pool ? `${playerId} ${pool}` : playerId;
        return problem(code, subject, `On ${name}, player ${playerId} ${fault}`);
      });
  };
}

/** Without a game, a person stands at the rating given to them, or else at a policy's. */
function standingOf(ledger: Ledger, person: string, shown: number): Standing {
  const career = ledger.careers(null).get(person);
  if (career) return career;
  const { rules } = ledger.history();
  const initials = rules.policies.map(({ policy }) => policy.initial);
  const byPolicy = initials.includes(shown) ? shown : (initials.at(-1) ?? shown);
  return { rating: ledger.initialRatingOf(person) ?? byPolicy, games: 0 };
}

export function pageOfPlayer(site: Site, ledger: Ledger, playerId: string): Comparison {
  return async () => {
    const shown = await readJson(site, `players/${playerId}`, playerSchema);
    return (): Problem[] => {
      const person = ledger.personOf(playerId);
      if (!shown) {
        const message = `Player ${playerId} is in the log, but not on the site`;
        return ledger.careers(null).has(person)
          ? [problem('ranking-differs', person, message)]
          : [];
      }
      if (shown.playerId !== person) {
        const as = (each: string): string =>
          each === playerId ? 'unmerged' : `merged into ${each}`;
        const message = `The site has player ${playerId} ${as(shown.playerId)}, and the log ${as(person)}`;
        return [problem('merge-differs', playerId, message)];
      }
      const fault = ratingFault(shown, standingOf(ledger, person, shown.rating));
      return fault ? [problem('rating-differs', person, `Player ${person} ${fault}`)] : [];
    };
  };
}
