import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Any } from 'typeorm';
import { Database, refuse, write, type Caller, type Refusal } from '../../platform/index.js';
import { officialsLogRow } from '../officials-log/officials-log.js';
import { ClaimDecisionEntity, ClaimEntity } from './claim.entity.js';
import { MergePlayers } from './merge-players.js';

export class SettleClaim extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly claimId: string,
    readonly approved: boolean,
  ) {
    super();
  }
}

@CommandHandler(SettleClaim)
export class SettleClaimHandler implements ICommandHandler<SettleClaim> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
  ) {}

  async execute({ caller, claimId, approved }: SettleClaim): Promise<Refusal | null> {
    const claim = await this.database.manager.findOneBy(ClaimEntity, { id: claimId });
    if (!claim) return refuse('not-found');
    if (approved) {
      const refusal = await this.commands.execute(
        new MergePlayers(caller, claim.playerId, claim.accountId),
      );
      if (refusal) return refusal;
    }
    await this.database.transaction(async (manager) => {
      const { playerId } = claim;
      // A player has one account, so an approval refuses everyone else who claimed them.
      const where = approved ? { playerId } : { id: claimId };
      const decided = await manager.find(ClaimEntity, {
        where,
        lock: { mode: 'pessimistic_write' },
      });
      await manager.delete(ClaimEntity, { id: Any(decided.map(({ id }) => id)) });
      for (const { id, accountId } of decided) {
        const decision = { accountId, playerId, approved: approved && id === claimId };
        await manager.insert(ClaimDecisionEntity, decision);
      }
      if (!approved) await write(manager, officialsLogRow(caller, 'refused-claim', playerId));
    });
    return null;
  }
}
