import {
  daySchema,
  idSchema,
  type ListedTournament,
  type Page,
  type PageQuery,
} from '@istaka/contracts';
import { z } from 'zod';
import type { Conditions } from '../platform/database/conditions.js';
import type { Database } from '../platform/database/database.js';
import { readCursor, toPage } from '../platform/database/paging.js';
import type { Listing } from './tournaments.projection.js';

type Row = Omit<ListedTournament, keyof Listing> & { listing: Listing };

/** A page of the tournaments that meet `where`, latest first. */
export async function pageOfTournaments(
  database: Database,
  where: Conditions,
  query: PageQuery,
): Promise<Page<ListedTournament>> {
  const after = readCursor(query, z.tuple([daySchema, idSchema]));
  if (after) where.add(`(starts_on, id) < (${where.bind(after[0])}, ${where.bind(after[1])})`);
  const rows = await database.rows<Row>(
    `SELECT id, name, venue, listing FROM tournaments JOIN tournament_labels USING (id)
     WHERE ${String(where)} ORDER BY starts_on DESC, id DESC LIMIT ${where.bind(query.limit + 1)}`,
    where.values,
  );
  const listed = rows.map(({ listing, ...labels }) => ({ ...labels, ...listing }));
  return toPage(listed, query, ({ startsOn, id }) => [startsOn, id]);
}
