import type { Account, CurrentSession } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../database/database.js';
import { ratedAsAsked } from '../games/create-online-game.js';
import { Settings } from '../settings.js';
import { REFEREE_ROLES, hasRole } from './caller.js';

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
    if (!account) return { account, may: { referee: false, createRatedGames: false } };
    const named = 'SELECT FROM tournaments WHERE $1 = ANY(referees) LIMIT 1';
    const referee =
      hasRole(account, REFEREE_ROLES) ||
      (await this.database.row(named, [account.playerId])) !== null;
    const createRatedGames = ratedAsAsked(account, undefined, this.settings) === true;
    return { account, may: { referee, createRatedGames } };
  }
}
