import { searchKey } from '@istaka/lexicon';
import { escapeLike, type Conditions } from '../../platform/database/conditions.js';

/** Keeps the players whose name holds every word of the search, in any order. */
export function searchNames(where: Conditions, search = ''): void {
  for (const part of searchKey(search).split(' ').filter(Boolean)) {
    where.add(`search_key LIKE ${where.bind(`%${escapeLike(part)}%`)}`);
  }
}
