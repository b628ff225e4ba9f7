import type { Invitation } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database/database.js';
import { idFrom } from '../platform/keys/node-cryptography.js';
import { Roster } from '../people/players/roster.js';
import { refuse, type Refusable } from '../platform/refusal.js';

/** Fixed in advance, so that the last two to accept cannot make two games. */
export function gameIdOf(invitationId: string): string {
  return idFrom(`invitation ${invitationId}`);
}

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
    const row = await this.database.row<
      Omit<Invitation, 'expiresAt' | 'names'> & { expiresAt: Date }
    >(
      `SELECT id, seats, players, rated, rules, expires_at AS "expiresAt",
         expires_at <= now() AND cardinality(players) < seats AS expired,
         (SELECT id FROM games WHERE id = $2) AS "gameId"
       FROM invitations WHERE id = $1`,
      [id, gameIdOf(id)],
    );
    if (!row) return refuse('not-found');
    return {
      ...row,
      expiresAt: row.expiresAt.toISOString(),
      names: await this.roster.names(row.players),
    };
  }
}
