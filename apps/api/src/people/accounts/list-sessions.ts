import type { OwnSession, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { readOffset, toPage } from '../../platform/database/paging.js';
import { nodeCryptography } from '../../platform/keys/node-cryptography.js';
import type { Caller } from '../../platform/http/caller.js';
import { SESSION_SECONDS } from './sessions.js';

/** Half of the token's hash names a session, and logs nobody in. */
export const SESSION_ID = 'left(token_hash, 32)::uuid';

export class ListSessions extends Query<Page<OwnSession>> {
  constructor(
    readonly caller: Caller,
    readonly token: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListSessions)
export class ListSessionsHandler implements IQueryHandler<ListSessions> {
  constructor(private readonly database: Database) {}

  async execute({ caller, token, query }: ListSessions): Promise<Page<OwnSession>> {
    const offset = readOffset(query);
    const rows = await this.database.rows<{ id: string; current: boolean; expires_at: Date }>(
      `SELECT ${SESSION_ID} AS id, token_hash = $2 AS current, expires_at FROM sessions
       WHERE player_id = $1 AND expires_at > now() ORDER BY expires_at DESC, id LIMIT $3 OFFSET $4`,
      [caller.playerId, nodeCryptography.sha256(token), query.limit + 1, offset],
    );
    const sessions = rows.map(({ id, current, expires_at: expiry }) => ({
      id,
      current,
      openedAt: new Date(expiry.getTime() - SESSION_SECONDS * 1000).toISOString(),
      expiresAt: expiry.toISOString(),
    }));
    return toPage(sessions, query, () => offset + query.limit);
  }
}
