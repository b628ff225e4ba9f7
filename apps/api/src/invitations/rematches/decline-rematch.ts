import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SharedSeat } from '../../games/index.js';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { RematchEntity } from './rematch.entity.js';
import { isAgreed, lockRematch } from './stored-rematches.js';

/** Whoever asked for the rematch takes that back, and any other player declines it. */
export class DeclineRematch extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
  ) {
    super();
  }
}

@CommandHandler(DeclineRematch)
export class DeclineRematchHandler implements ICommandHandler<DeclineRematch> {
  constructor(private readonly database: Database) {}

  execute({ caller: { playerId }, gameId }: DeclineRematch): Promise<Refusal | null> {
    return this.database.transaction(async (manager) => {
      if (!(await manager.existsBy(SharedSeat, { gameId, playerId }))) return refuse('forbidden');
      const asked = await lockRematch(manager, gameId);
      if (await isAgreed(manager, gameId)) return refuse('invitation-closed');
      if (!asked || asked.declinedBy) return null;
      if (asked.agreed[0] === playerId) await manager.delete(RematchEntity, { gameId });
      else await manager.update(RematchEntity, { gameId }, { agreed: [], declinedBy: playerId });
      return null;
    });
  }
}
