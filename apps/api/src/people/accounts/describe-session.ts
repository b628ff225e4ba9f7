import type { Account, CurrentSession } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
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
    private readonly staff: StaffLookup,
    private readonly settings: PeopleSettings,
  ) {}

  async execute({ account }: DescribeSession): Promise<CurrentSession> {
    if (!account)
      return { account, may: { referee: false, officiate: false, createRatedGames: false } };
    return {
      account,
      may: {
        referee: await this.staff.isStaffAnywhere(account, 'referee'),
        officiate: await this.staff.isStaffAnywhere(account, 'officiate'),
        createRatedGames: ratedAsAsked(account, undefined, this.settings) === true,
      },
    };
  }
}
