import type { LeaderboardFilter } from '@istaka/contracts';
import { single, type SearchParams } from '../../page/props.js';
import { POOLS } from './pools.js';

export const MAX_TEXT = 80;
export const EARLIEST_DAY = '1900-01-01';

/** A year that is still being typed, such as 0020, is not a day yet. */
function isDay(text: string): boolean {
  const time = Date.parse(text);
  return time >= Date.parse(EARLIEST_DAY) && new Date(time).toISOString().slice(0, 10) === text;
}

/** The filters that an address names. What the API would refuse is left out. */
export function filtersOf(params: SearchParams): LeaderboardFilter {
  const text = (name: string): string | undefined =>
    single(params[name])
      ?.replace(/\p{Cc}/gu, ' ')
      .trim()
      .slice(0, MAX_TEXT) || undefined;
  const asOf = text('asOf');
  return {
    pool: POOLS.find((pool) => pool === text('pool')),
    search: text('search'),
    club: text('club'),
    asOf: asOf && isDay(asOf) ? asOf : undefined,
    active: text('active') === 'true' || undefined,
    established: text('established') === 'true' || undefined,
  };
}
