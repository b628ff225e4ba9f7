import type { PoolChoice } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { readPoolChoice } from '../../ratings/index.js';
import { TournamentEntity } from '../tournament.entity.js';

export class GetTournamentPool extends Query<Refusable<PoolChoice>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetTournamentPool)
export class GetTournamentPoolHandler implements IQueryHandler<GetTournamentPool> {
  constructor(private readonly database: Database) {}

  async execute({ id }: GetTournamentPool): Promise<Refusable<PoolChoice>> {
    const { manager } = this.database;
    return (await manager.existsBy(TournamentEntity, { id }))
      ? readPoolChoice(manager, id)
      : refuse('not-found');
  }
}
