import type { ListedTournament, Page, TournamentsQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { hasRole, type Caller } from '../platform/http/caller.js';
import { Conditions } from '../platform/database/conditions.js';
import { Database } from '../platform/database/database.js';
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
  constructor(private readonly database: Database) {}

  execute({ caller, query }: ListTournaments): Promise<Page<ListedTournament>> {
    const where = new Conditions();
    where.equals('status', query.status);
    if (query.mine && !hasRole(caller, ['admin'])) {
      where.add(`${where.bind(caller?.playerId ?? null)} = ANY(desk || referees)`);
    }
    return pageOfTournaments(this.database, where, query);
  }
}
