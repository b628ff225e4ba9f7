import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Any, Not } from 'typeorm';
import {
  Database,
  deletesFrom,
  insertsInto,
  refuse,
  scopeOf,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { Merger } from '../merges/merger.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { idsOfPerson } from '../players/aliases.js';
import { ClaimDecisionEntity, ClaimEntity } from './claim.entity.js';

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
      const ids = await idsOfPerson(this.database.manager, claim.playerId);
      const [playerId] = ids;
      if (playerId === claim.accountId) return refuse('not-found');
      if (approved) {
        const merged = await this.merger.merge(unit, caller, playerId, claim.accountId);
        if (isRefusal(merged)) return merged;
      } else unit.write(...officialsLogRows(caller, 'refused-claim', playerId));

      // A player has one account, so an approval refuses everyone else who claimed them.
      const others = approved ? await claims.findBy({ playerId: Any(ids), id: Not(claimId) }) : [];
      for (const { id, accountId, playerId: claimed } of [claim, ...others]) {
        const isGranted = approved && accountId === claim.accountId;
        unit.write(
          CLAIM_DELETIONS.row({ id }),
          DECISIONS.row({ claimId: id, accountId, playerId: claimed, approved: isGranted }),
        );
      }
      return null;
    });
  }
}
