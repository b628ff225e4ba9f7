import { prizePlanSchema, type PrizePlan } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { Database, refuse, type Refusable } from '../platform/index.js';
import { TournamentSnapshots } from '../tournaments/index.js';
import { PrizePlanEntity } from './prize-plan.entity.js';

export async function planOf(manager: EntityManager, tournamentId: string): Promise<PrizePlan> {
  const stored = await manager.findOneBy(PrizePlanEntity, { tournamentId });
  return stored?.plan ?? prizePlanSchema.parse({});
}

export class GetPrizePlan extends Query<Refusable<PrizePlan>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetPrizePlan)
export class GetPrizePlanHandler implements IQueryHandler<GetPrizePlan> {
  constructor(
    private readonly database: Database,
    private readonly snapshots: TournamentSnapshots,
  ) {}

  async execute({ id }: GetPrizePlan): Promise<Refusable<PrizePlan>> {
    return (await this.snapshots.find(id))
      ? planOf(this.database.manager, id)
      : refuse('not-found');
  }
}
