import type { PlayerStatistics } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { idsOfPerson } from '../../people/index.js';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { PLAYER_STATISTICS } from './player-page.sql.js';

export class GetPlayerStatistics extends Query<Refusable<PlayerStatistics>> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayerStatistics)
export class GetPlayerStatisticsHandler implements IQueryHandler<GetPlayerStatistics> {
  constructor(private readonly database: Database) {}

  async execute({ playerId }: GetPlayerStatistics): Promise<Refusable<PlayerStatistics>> {
    const ids = await idsOfPerson(this.database.manager, playerId);
    return (await PLAYER_STATISTICS.run(this.database.pool, ids))[0] ?? refuse('not-found');
  }
}
