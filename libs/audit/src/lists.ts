import { earlierRatings, listEntries, type EarlierRating } from '@istaka/rating';
import { z } from 'zod';
import type { Comparison } from './comparing.js';
import { id, rankedRatingSchema, type LoggedList } from './leaf-schemas.js';
import type { Ledger } from './ledger.js';
import type { Lineage } from './lineage.js';
import { problem, type Problem } from './problems.js';
import { isSameRating, rankingFaults } from './rankings.js';
import { readList, type Site } from './site.js';

type Figures = Pick<LoggedList, 'entries'> & { readonly earlier: readonly EarlierRating[] };

const entrySchema = rankedRatingSchema.extend({
  earlierRating: z.number().nullable(),
  correction: z.number().nullable(),
});

function faultsOf(listId: string, given: Figures, right: Figures): string[] {
  const byPlayer = <Row extends { playerId: string }>(rows: readonly Row[]): Map<string, Row> =>
    new Map(rows.map((row) => [row.playerId, row]));
  const [givenEarlier, rightEarlier] = [byPlayer(given.earlier), byPlayer(right.earlier)];
  const miscorrected = given.entries.flatMap(({ playerId }) => {
    const [one, other] = [givenEarlier.get(playerId), rightEarlier.get(playerId)];
    const agrees =
      one && other
        ? isSameRating(one.rating, other.rating) && isSameRating(one.correction, other.correction)
        : one === other;
    return agrees ? [] : { playerId, fault: 'has a false earlier rating or correction' };
  });
  return [...rankingFaults(given.entries, byPlayer(right.entries)), ...miscorrected].map(
    ({ playerId, fault }) => `On list ${listId}, player ${playerId} ${fault}`,
  );
}

function figuresOf(list: LoggedList | undefined): Figures {
  return { entries: list?.entries ?? [], earlier: list?.earlier?.ratings ?? [] };
}

/** A list must follow from the log as it was when the list was published. */
export function checkLoggedList(ledger: Ledger, lineage: Lineage, listId: string): Problem[] {
  const list = ledger.lists.get(listId);
  if (!list) return [];
  const { rules, log, earlier } = list.value;
  const size = (lineage.offsetOf(log.origin) ?? Infinity) + log.size;
  if (size > list.index) {
    const message = `List ${listId} rests on entries that were not in the log before it`;
    return [problem('false-list', listId, message)];
  }
  const history = ledger.historyAt(size);
  const entries = listEntries(history, rules);
  const before = earlier && ledger.lists.get(earlier.id)?.value;
  const right = { entries, earlier: before ? earlierRatings(history, entries, before) : [] };
  const faults = faultsOf(listId, figuresOf(list.value), right);
  return faults.map((message) => problem('false-list', listId, message));
}

export function pageOfList(site: Site, ledger: Ledger, listId: string): Comparison {
  return async () => {
    const logged = figuresOf(ledger.lists.get(listId)?.value);
    const expected = logged.entries.length;
    const entries = await readList(site, `rating-lists/${listId}/entries`, entrySchema, {
      expected,
    });
    const earlier = entries.flatMap(({ playerId, earlierRating: rating, correction }) =>
      rating === null ? [] : { playerId, rating, correction: correction ?? 0 },
    );
    const faults = faultsOf(listId, { entries, earlier }, logged);
    return () => faults.map((message) => problem('list-differs', listId, message));
  };
}

export function listOfLists(site: Site, ledger: Ledger): Comparison {
  return async () => {
    const expected = ledger.lists.size;
    const items = await readList(site, 'rating-lists', z.object({ id }), { expected });
    const shown = new Set(items.map((list) => list.id));
    return () =>
      [...new Set([...shown, ...ledger.lists.keys()])].flatMap((listId) => {
        if (shown.has(listId) && ledger.lists.has(listId)) return [];
        const where = shown.has(listId)
          ? 'on the site, but not in the log'
          : 'in the log, but not on the site';
        return problem('list-differs', listId, `List ${listId} is ${where}`);
      });
  };
}
