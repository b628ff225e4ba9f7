import type { Invitation } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Roster } from '../people/index.js';
import { Database, refuse, type Refusable } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { createdGameId, hasExpired } from './stored-invitations.js';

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
    const { seats, players, rated, rules } = row;
    return {
      id,
      seats,
      players,
      rated,
      rules,
      expired: hasExpired(row),
      gameId: await createdGameId(manager, id),
      expiresAt: row.expiresAt.toISOString(),
      names: await this.roster.names(row.players),
    };
  }
}
