import type { ListedTournament, Page, TournamentsQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Any } from 'typeorm';
import { StaffLookup } from '../people/index.js';
import { Database, givenOnly, type Caller } from '../platform/index.js';
import { pageOfTournaments } from './tournament-pages.js';

export class ListTournaments extends Query<Page<ListedTournament>> {
  constructor(
    readonly caller: Caller | null,
    readonly query: TournamentsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListTournaments)
export class ListTournamentsHandler implements IQueryHandler<ListTournaments> {
  constructor(
    private readonly database: Database,
    private readonly staff: StaffLookup,
  ) {}

  async execute({ caller, query }: ListTournaments): Promise<Page<ListedTournament>> {
    const ids = query.mine ? await this.staff.tournamentsOf(caller, 'work-at-tournament') : 'all';
    const where = givenOnly({ status: query.status, id: ids === 'all' ? undefined : Any(ids) });
    return pageOfTournaments(this.database.manager, where, query, {
      withUnlisted: query.mine === true,
    });
  }
}
