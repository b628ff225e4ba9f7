import type { Invitation } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SharedGame } from '../games/index.js';
import { Roster } from '../people/index.js';
import { Database, refuse, type Refusable } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { gameIdOf, hasExpired } from './stored-invitations.js';

export class GetInvitation extends Query<Refusable<Invitation>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetInvitation)
export class GetInvitationHandler implements IQueryHandler<GetInvitation> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ id }: GetInvitation): Promise<Refusable<Invitation>> {
    const { manager } = this.database;
    const row = await manager.findOneBy(InvitationEntity, { id });
    if (!row) return refuse('not-found');
    return {
      ...row,
      expired: hasExpired(row),
      gameId: (await manager.findOneBy(SharedGame, { id: gameIdOf(id) }))?.id ?? null,
      expiresAt: row.expiresAt.toISOString(),
      names: await this.roster.names(row.players),
    };
  }
}
