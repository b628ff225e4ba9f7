import type { OpenTable, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArrayContains, MoreThan, Raw } from 'typeorm';
import { Roster, namesAmong } from '../people/index.js';
import { Database, readOffset, toPage, type Caller } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';

/** The invitations in which the caller has a seat and waits for others, the first to expire first. */
export class ListOpenInvitations extends Query<Page<OpenTable>> {
  constructor(
    readonly caller: Caller,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListOpenInvitations)
export class ListOpenInvitationsHandler implements IQueryHandler<ListOpenInvitations> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, query }: ListOpenInvitations): Promise<Page<OpenTable>> {
    const skipped = readOffset(query);
    const rows = await this.database.manager.find(InvitationEntity, {
      where: {
        expiresAt: MoreThan(new Date()),
        players: ArrayContains([caller.playerId]),
        seats: Raw((seats) => `cardinality(players) < ${seats}`),
      },
      order: { expiresAt: 'ASC', id: 'ASC' },
      skip: skipped,
      take: query.limit + 1,
    });
    const names = await this.roster.names(rows.flatMap((row) => row.players));
    const invitations = rows.map(({ id, seats, players, expiresAt }) => ({
      id,
      seats,
      players,
      expiresAt: expiresAt.toISOString(),
      names: namesAmong(names, players),
    }));
    return toPage(invitations, query, () => skipped + query.limit);
  }
}
