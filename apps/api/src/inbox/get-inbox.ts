import type { Inbox } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { concernedOf } from '../corrections/index.js';
import { prospectsOf } from '../invitations/index.js';
import { Roster, StaffLookup, noticesReadUntil } from '../people/index.js';
import { Database, type Caller } from '../platform/index.js';
import { Ratings } from '../ratings/index.js';
import { newestNotices } from './notices.js';

export class GetInbox extends Query<Inbox> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(GetInbox)
export class GetInboxHandler implements IQueryHandler<GetInbox> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly ratings: Ratings,
    private readonly staff: StaffLookup,
  ) {}

  async execute({ caller }: GetInbox): Promise<Inbox> {
    const { manager } = this.database;
    const readUntil = await noticesReadUntil(manager, caller.playerId);
    const concerned = await concernedOf(manager, this.staff, caller);
    const prospects = await prospectsOf(manager, caller.playerId);
    const newest = await newestNotices(
      manager,
      this.ratings,
      caller.playerId,
      concerned,
      prospects,
    );
    const notices = newest.map((notice) => ({
      ...notice,
      unread: new Date(notice.time) > readUntil,
    }));
    return {
      notices,
      unread: notices.filter(({ unread }) => unread).length,
      offerId: prospects.offerId,
      expectsGame: prospects.expectsGame,
      names: await this.roster.names(notices.flatMap(({ players }) => players)),
    };
  }
}
