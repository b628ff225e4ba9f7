import type { OpenTable, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { readOffset, toPage } from '../platform/database/paging.js';
import { Roster, namesAmong } from '../people/players/roster.js';

/** The tables at which the caller sits and waits for others, the first to expire first. */
export class ListOpenTables extends Query<Page<OpenTable>> {
  constructor(
    readonly caller: Caller,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListOpenTables)
export class ListOpenTablesHandler implements IQueryHandler<ListOpenTables> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, query }: ListOpenTables): Promise<Page<OpenTable>> {
    const skipped = readOffset(query);
    const rows = await this.database.rows<
      Omit<OpenTable, 'expiresAt' | 'names'> & { expiresAt: Date }
    >(
      `SELECT id, seats, players, expires_at AS "expiresAt" FROM invitations
       WHERE expires_at > now() AND $1 = ANY(players) AND cardinality(players) < seats
       ORDER BY expires_at, id LIMIT $2 OFFSET $3`,
      [caller.playerId, query.limit + 1, skipped],
    );
    const names = await this.roster.names(rows.flatMap((row) => row.players));
    const tables = rows.map((row) => ({
      ...row,
      expiresAt: row.expiresAt.toISOString(),
      names: namesAmong(names, row.players),
    }));
    return toPage(tables, query, () => skipped + query.limit);
  }
}
