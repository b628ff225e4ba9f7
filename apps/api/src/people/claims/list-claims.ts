import type { Claim, ClaimsQuery, Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, readOffset, toPage, type Caller } from '../../platform/index.js';
import { audienceOf, nameFor } from '../players/masks.js';
import { profilesBy } from '../players/profiles.js';
import { SharedPlayer } from '../players/shared-player.view.js';
import { isStaff } from '../staff/duties.js';
import { ClaimEntity } from './claim.entity.js';

/** Undecided claims, oldest first: all of them for an admin, and otherwise the caller's own. */
export class ListClaims extends Query<Page<Claim>> {
  constructor(
    readonly caller: Caller,
    readonly query: ClaimsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListClaims)
export class ListClaimsHandler implements IQueryHandler<ListClaims> {
  constructor(private readonly database: Database) {}

  async execute({ caller, query }: ListClaims): Promise<Page<Claim>> {
    const skipped = readOffset(query);
    const seesAll = isStaff(caller, 'administer') && !query.mine;
    const { manager } = this.database;
    // A claim on someone who was linked to the claimant since waits, in case that is undone.
    const rows = await manager
      .createQueryBuilder(ClaimEntity, 'claim')
      .innerJoin(SharedPlayer, 'claimed', 'claimed.id = claim.playerId')
      .where(seesAll ? {} : { accountId: caller.playerId })
      .andWhere('claimed.personId <> claim.accountId')
      .orderBy({ 'claim.time': 'ASC', 'claim.id': 'ASC' })
      .offset(skipped)
      .limit(query.limit + 1)
      .getMany();
    const ids = rows.flatMap(({ accountId, playerId }) => [accountId, playerId]);
    const people = await profilesBy(manager, 'id', ids);
    const claims = rows.flatMap(({ id, accountId, playerId, note, time }) => {
      const [claimant, claimed] = [people.get(accountId), people.get(playerId)];
      if (!claimant || !claimed) return [];
      return {
        ...{ id, accountId, note, time: time.toISOString() },
        accountName: claimant.wholeName,
        accountNumber: claimant.number,
        accountClub: claimant.club,
        playerId: claimed.playerId,
        playerName: nameFor(claimed, audienceOf(caller)),
        playerNumber: claimed.number,
        playerClub: claimed.club,
      };
    });
    return toPage(claims, query, () => skipped + query.limit);
  }
}
