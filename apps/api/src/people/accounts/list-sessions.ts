import type { OwnSession, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MoreThan } from 'typeorm';
import {
  Database,
  nodeCryptography,
  readOffset,
  toPage,
  type Caller,
} from '../../platform/index.js';
import { SessionEntity } from './session.entity.js';
import { SESSION_SECONDS, sessionIdOf } from './sessions.js';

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
    const rows = await this.database.manager.find(SessionEntity, {
      where: { playerId: caller.playerId, expiresAt: MoreThan(new Date()) },
      order: { expiresAt: 'DESC', tokenHash: 'ASC' },
      skip: offset,
      take: query.limit + 1,
    });
    const sessions = rows.map((session) => ({
      id: sessionIdOf(session),
      current: session.tokenHash === nodeCryptography.sha256(token),
      openedAt: new Date(session.expiresAt.getTime() - SESSION_SECONDS * 1000).toISOString(),
      expiresAt: session.expiresAt.toISOString(),
    }));
    return toPage(sessions, query, () => offset + query.limit);
  }
}
