import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Not } from 'typeorm';
import {
  Database,
  deletesFrom,
  insertsInto,
  refuse,
  scopeOf,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { officialsLogRow } from '../officials-log/officials-log.js';
import { ClaimDecisionEntity, ClaimEntity } from './claim.entity.js';
import { Merger } from './merger.js';

const CLAIM_DELETIONS = deletesFrom(ClaimEntity);
const DECISIONS = insertsInto(ClaimDecisionEntity, [
  'claimId',
  'accountId',
  'playerId',
  'approved',
]);

export class DecideOnClaim extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly claimId: string,
    readonly approved: boolean,
  ) {
    super();
  }
}

@CommandHandler(DecideOnClaim)
export class DecideOnClaimHandler implements ICommandHandler<DecideOnClaim> {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly merger: Merger,
  ) {}

  execute({ caller, claimId, approved }: DecideOnClaim): Promise<Refusal | null> {
    const claims = this.database.manager.getRepository(ClaimEntity);
    return this.store.execute(scopeOf(caller), async (unit) => {
      const claim = await claims.findOneBy({ id: claimId });
      if (!claim) return refuse('not-found');
      const { playerId } = claim;
      if (approved) {
        const merged = await this.merger.merge(unit, caller, playerId, claim.accountId);
        if (isRefusal(merged)) return merged;
      } else unit.write(officialsLogRow(caller, 'refused-claim', playerId));

      // A player has one account, so an approval refuses everyone else who claimed them.
      const rivals = approved ? await claims.findBy({ playerId, id: Not(claimId) }) : [];
      for (const { id, accountId } of [claim, ...rivals]) {
        unit.write(
          CLAIM_DELETIONS.row({ id }),
          DECISIONS.row({ claimId: id, accountId, playerId, approved: approved && id === claimId }),
        );
      }
      return null;
    });
  }
}
