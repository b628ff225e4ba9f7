import type { Claim, ClaimsQuery, Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { hasRole, type Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { readOffset, toPage } from '../../platform/database/paging.js';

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
    const rows = await this.database.rows<Omit<Claim, 'time'> & { time: Date }>(
      `SELECT claims.id, account_id AS "accountId", claimant.display_name AS "accountName",
         player_id AS "playerId", claimed.display_name AS "playerName", note, time
       FROM claims JOIN players claimant ON claimant.id = account_id JOIN players claimed ON claimed.id = player_id
       WHERE claimed.merged_into IS NULL AND ($1 OR account_id = $2) ORDER BY time, claims.id LIMIT $3 OFFSET $4`,
      [hasRole(caller, ['admin']) && !query.mine, caller.playerId, query.limit + 1, skipped],
    );
    return toPage(
      rows.map((row) => ({ ...row, time: row.time.toISOString() })),
      query,
      () => skipped + query.limit,
    );
  }
}
