import type { Account, CurrentSession } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { ratedAsAsked } from '../../games/play/create-online-game.js';
import { Settings } from '../../app/settings.js';
import { OFFICIAL_ROLES, REFEREE_ROLES, hasRole } from '../../platform/http/caller.js';

export class DescribeSession extends Query<CurrentSession> {
  constructor(readonly account: Account | null) {
    super();
  }
}

@QueryHandler(DescribeSession)
export class DescribeSessionHandler implements IQueryHandler<DescribeSession> {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async execute({ account }: DescribeSession): Promise<CurrentSession> {
    if (!account)
      return { account, may: { referee: false, officiate: false, createRatedGames: false } };
    const post = await this.database.row<{ referees: boolean }>(
      `SELECT $1 = ANY(referees) AS referees FROM tournaments
       WHERE $1 = ANY(desk || referees) ORDER BY 1 DESC LIMIT 1`,
      [account.playerId],
    );
    return {
      account,
      may: {
        referee: hasRole(account, REFEREE_ROLES) || post?.referees === true,
        officiate: hasRole(account, OFFICIAL_ROLES) || post !== null,
        createRatedGames: ratedAsAsked(account, undefined, this.settings) === true,
      },
    };
  }
}
