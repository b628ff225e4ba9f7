import type { Account, CurrentSession } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/index.js';
import { areGuestsAllowed } from '../guests/admission.js';
import { PeopleSettings } from '../settings.js';
import { ratedAsAsked } from '../staff/rated-games.js';
import { StaffLookup } from '../staff/staff-lookup.js';

export class DescribeSession extends Query<CurrentSession> {
  constructor(readonly account: Account | null) {
    super();
  }
}

@QueryHandler(DescribeSession)
export class DescribeSessionHandler implements IQueryHandler<DescribeSession> {
  constructor(
    private readonly database: Database,
    private readonly staff: StaffLookup,
    private readonly settings: PeopleSettings,
  ) {}

  async execute({ account }: DescribeSession): Promise<CurrentSession> {
    const guestsAllowed = await areGuestsAllowed(this.database.manager);
    if (!account || account.guest) {
      const may = { referee: false, officiate: false, createRatedGames: false };
      return { account, may, guestsAllowed };
    }
    return {
      account,
      guestsAllowed,
      may: {
        referee: await this.staff.isStaffAnywhere(account, 'referee'),
        officiate: await this.staff.isStaffAnywhere(account, 'officiate'),
        createRatedGames: ratedAsAsked(account, undefined, this.settings) === true,
      },
    };
  }
}
