import type { Rematch } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SharedSeat } from '../../games/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { createdGameId } from '../stored-invitations.js';
import { RematchEntity } from './rematch.entity.js';
import { invitationIdAfter, stillStands } from './stored-rematches.js';

export class GetRematch extends Query<Refusable<Rematch>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(GetRematch)
export class GetRematchHandler implements IQueryHandler<GetRematch> {
  constructor(private readonly database: Database) {}

  async execute({ caller: { playerId }, gameId }: GetRematch): Promise<Refusable<Rematch>> {
    const { manager } = this.database;
    if (!(await manager.existsBy(SharedSeat, { gameId, playerId }))) return refuse('forbidden');
    const asked = await manager.findOneBy(RematchEntity, { gameId, ...stillStands() });
    return {
      agreed: asked?.agreed ?? [],
      declinedBy: asked?.declinedBy ?? null,
      rated: asked?.rated ?? false,
      gameId: await createdGameId(manager, invitationIdAfter(gameId)),
    };
  }
}
