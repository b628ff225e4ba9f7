import { earlierRatings, listEntries } from '@istaka/rating';
import type { LoggedList } from './leaf-schemas.js';
import { LONGEST_COMMIT_MS, type Ledger, type Placed } from './ledger.js';
import type { Lineage } from './lineage.js';
import { faultsOf, figuresOf } from './list-figures.js';
import { problem, type Problem } from './problems.js';

const FURTHEST_TIME_ZONE_MS = 14 * 60 * 60_000;

/** Whether it is compared with the latest list of its pool up to its day, or one stored beside it. */
function namesListBefore(ledger: Ledger, list: Placed<LoggedList>, size: number): boolean {
  const { rules, earlier } = list.value;
  const candidates = [...ledger.lists].filter(
    ([, { index, value }]) =>
      index < list.index && value.rules.pool === rules.pool && value.rules.asOf <= rules.asOf,
  );
  const named = candidates.find(([id]) => id === earlier?.id)?.[1];
  const outranks = ({ value, time }: Placed<LoggedList>): boolean =>
    !named ||
    (value.rules.asOf === named.value.rules.asOf
      ? time > named.time
      : value.rules.asOf > named.value.rules.asOf);
  return (
    !!named === !!earlier && !candidates.some(([, each]) => each.index < size && outranks(each))
  );
}

function basisFault(ledger: Ledger, list: Placed<LoggedList>, size: number): string | null {
  if (size > list.index) return 'rests on entries that were not in the log before it';
  if (Date.parse(list.value.rules.asOf) > list.time + FURTHEST_TIME_ZONE_MS)
    return 'is for a day that had not come';
  const isLeftOut = ({ index, time }: Placed<unknown>): boolean =>
    index >= size && index < list.index && time < list.time - LONGEST_COMMIT_MS;
  if (ledger.ratingLeaves().some(isLeftOut)) return 'leaves out changes that came well before it';
  return namesListBefore(ledger, list, size) ? null : 'is not compared with the list before it';
}

/** A list must follow from the log as it was when the list was published. */
export function checkLoggedList(ledger: Ledger, lineage: Lineage, listId: string): Problem[] {
  const list = ledger.lists.get(listId);
  if (!list) return [];
  const { rules, log, earlier } = list.value;
  const size = (lineage.offsetOf(log.origin) ?? Infinity) + log.size;
  const fault = basisFault(ledger, list, size);
  if (fault) return [problem('false-list', listId, `List ${listId} ${fault}`)];

  const history = ledger.historyAt(size);
  const entries = listEntries(history, rules);
  const before = earlier && ledger.lists.get(earlier.id)?.value;
  const right = { entries, earlier: before ? earlierRatings(history, entries, before) : [] };
  const faults = faultsOf(listId, figuresOf(list.value), right);
  return faults.map((message) => problem('false-list', listId, message));
}
