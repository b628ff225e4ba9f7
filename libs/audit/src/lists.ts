import { z } from 'zod';
import type { Comparison } from './comparing.js';
import { id, listPublishedSchema, rankedRatingSchema, type LoggedList } from './leaf-schemas.js';
import type { Ledger } from './ledger.js';
import { faultsOf, figuresOf } from './list-figures.js';
import { differences, problem, type Problem } from './problems.js';
import { readJson, readList, type Site } from './site.js';

const { rules, log } = listPublishedSchema.shape.data.shape;
const listedSchema = z.object({ id, asOf: z.string(), rules });
const listSchema = listedSchema.extend({ log, earlier: z.object({ id }).nullable() });
const entrySchema = rankedRatingSchema.extend({
  earlierRating: z.number().nullable(),
  correction: z.number().nullable(),
});
const printoutSchema = z.object({ asOf: z.string(), entries: z.array(entrySchema) });

function headingFaults(listId: string, shown: object | null, logged: LoggedList): string[] {
  const earlier = logged.earlier ? { id: logged.earlier.id } : null;
  const facts = Object.entries({
    asOf: logged.rules.asOf,
    rules: logged.rules,
    log: logged.log,
    earlier,
  });
  const changed = shown
    ? differences(shown, Object.fromEntries(facts.filter(([field]) => field in shown)))
    : 'a page missing';
  return changed ? [`List ${listId} has ${changed}`] : [];
}

function entryFaults(
  listId: string,
  entries: readonly z.infer<typeof entrySchema>[],
  logged: LoggedList,
): string[] {
  const earlier = entries.flatMap(({ playerId, earlierRating: rating, correction }) =>
    rating === null ? [] : { playerId, rating, correction: correction ?? 0 },
  );
  return faultsOf(listId, { entries, earlier }, figuresOf(logged));
}

function asProblems(listId: string, faults: readonly string[]): Problem[] {
  return faults.map((message) => problem('list-differs', listId, message));
}

/** Of each list: its heading, its entries and its printout. */
export function pagesOfLists(site: Site, ledger: Ledger): Comparison[] {
  return [...ledger.lists].map(([listId, { value: logged }]) => async () => {
    const path = `rating-lists/${listId}`;
    const expected = logged.entries.length;
    const entries = await readList(site, `${path}/entries`, entrySchema, { expected });
    const printout = await readJson(site, `${path}/printout`, printoutSchema);
    const faults = [
      ...headingFaults(listId, await readJson(site, path, listSchema), logged),
      ...headingFaults(listId, printout, logged),
      ...entryFaults(listId, entries, logged),
      ...entryFaults(listId, printout?.entries ?? [], logged),
    ];
    return () => asProblems(listId, faults);
  });
}

export function listOfLists(site: Site, ledger: Ledger): Comparison {
  return async () => {
    const expected = ledger.lists.size;
    const items = await readList(site, 'rating-lists', listedSchema, { expected });
    const listed = new Map(items.map((list) => [list.id, list]));
    return () =>
      [...new Set([...listed.keys(), ...ledger.lists.keys()])].flatMap((listId) => {
        const [shown, logged] = [listed.get(listId), ledger.lists.get(listId)?.value];
        if (shown && logged) return asProblems(listId, headingFaults(listId, shown, logged));
        const where = shown ? 'on the site, but not in the log' : 'in the log, but not on the site';
        return asProblems(listId, [`List ${listId} is ${where}`]);
      });
  };
}
