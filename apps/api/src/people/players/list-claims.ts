import type { Claim, ClaimsQuery, Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, readOffset, toPage, type Caller } from '../../platform/index.js';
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
    const claims = await this.database.manager
      .createQueryBuilder(ClaimEntity, 'claim')
      .innerJoinAndSelect('claim.claimant', 'claimant')
      .innerJoinAndSelect('claim.claimed', 'claimed', 'claimed.mergedInto IS NULL')
      .where(seesAll ? {} : { accountId: caller.playerId })
      .orderBy({ 'claim.time': 'ASC', 'claim.id': 'ASC' })
      .offset(skipped)
      .limit(query.limit + 1)
      .getMany();
    return toPage(
      claims.map(({ id, accountId, claimant, playerId, claimed, note, time }) => ({
        id,
        accountId,
        accountName: claimant.displayName,
        playerId,
        playerName: claimed.displayName,
        note,
        time: time.toISOString(),
      })),
      query,
      () => skipped + query.limit,
    );
  }
}
