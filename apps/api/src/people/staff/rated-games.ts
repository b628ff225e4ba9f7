import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import type { PeopleSettings } from '../settings.js';
import { isStaff } from './duties.js';

/** A game is rated unless asked otherwise, where the caller may create a rated one at all. */
export function ratedAsAsked(
  caller: Caller,
  asked: boolean | undefined,
  { ratedGames }: PeopleSettings,
): Refusable<boolean> {
  if (caller.guest) return asked ? refuse('guest-unrated') : false;
  const mayRate = ratedGames === 'anyone' || isStaff(caller, 'officiate');
  if (asked && !mayRate)
    return refuse('forbidden', { detail: 'Only officials create rated games' });
  return asked ?? mayRate;
}
