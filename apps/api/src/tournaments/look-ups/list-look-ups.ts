import type { LoggedLookUp, Page, PageQuery } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';
import { Roster, namesAmong } from '../../people/players/roster.js';
import type { Refusable } from '../../platform/refusal.js';
import { isOnStaff } from '../authority.js';
import { StoredTournaments } from '../stored-tournaments.js';

type Row = Omit<LoggedLookUp, 'time' | 'names'> & { id: string; time: Date };

export class ListLookUps extends Query<Refusable<Page<LoggedLookUp>>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListLookUps)
export class ListLookUpsHandler implements IQueryHandler<ListLookUps> {
  constructor(
    private readonly database: Database,
    private readonly stored: StoredTournaments,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, id, query }: ListLookUps): Promise<Refusable<Page<LoggedLookUp>>> {
    const state = await this.stored.stateFor(caller, id, isOnStaff);
    if (isRefusal(state)) return state;
    const rows = await this.database.rows<Row>(
      `SELECT id, time, asker_id AS "by", division, round, table_number AS "table", words, valid, lexicon
       FROM word_look_ups WHERE tournament_id = $1 AND ($2::bigint IS NULL OR id < $2) ORDER BY id DESC LIMIT $3`,
      [id, readCursor(query, z.int()), query.limit + 1],
    );
    const { items, next } = toPage(rows, query, (last) => Number(last.id));
    const names = await this.roster.names(items.map(({ by }) => by));
    return {
      items: items.map(({ id, time, ...row }) => ({
        ...row,
        time: time.toISOString(),
        names: namesAmong(names, [row.by]),
      })),
      next,
    };
  }
}
