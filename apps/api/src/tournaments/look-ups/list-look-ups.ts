import type { LoggedLookUp, Page, PageQuery } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LessThan } from 'typeorm';
import { z } from 'zod';
import { Roster, namesAmong } from '../../people/index.js';
import { Database, readCursor, toPage, type Caller, type Refusable } from '../../platform/index.js';
import { StoredTournaments } from '../stored-tournaments.js';
import { WordLookUpEntity } from './word-look-up.entity.js';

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
    const state = await this.stored.stateFor(caller, id, 'work-at-tournament');
    if (isRefusal(state)) return state;
    const before = readCursor(query, z.int());
    const rows = await this.database.manager.find(WordLookUpEntity, {
      where: { tournamentId: id, ...(before !== null && { id: LessThan(String(before)) }) },
      order: { id: 'DESC' },
      take: query.limit + 1,
    });
    const { items, next } = toPage(rows, query, (last) => Number(last.id));
    const names = await this.roster.names(
      items.map(({ askerId }) => askerId),
      'officials',
    );
    return {
      items: items.map(({ id, tournamentId, time, askerId: by, tableNumber: table, ...row }) => ({
        ...row,
        by,
        table,
        time: time.toISOString(),
        names: namesAmong(names, [by]),
      })),
      next,
    };
  }
}
