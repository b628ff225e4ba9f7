import type { ResetLink } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, select } from '../../platform/database/database.js';
import { nodeCryptography, randomHex } from '../../platform/keys/node-cryptography.js';
import { logged } from '../officials-log/officials-log.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import type { Caller } from '../../platform/http/caller.js';

export class IssueResetLink extends Command<Refusable<ResetLink>> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(IssueResetLink)
export class IssueResetLinkHandler implements ICommandHandler<IssueResetLink> {
  constructor(private readonly database: Database) {}

  async execute({ caller, playerId }: IssueResetLink): Promise<Refusable<ResetLink>> {
    // With the link, an admin could log in as their own opponent and see the rack.
    const opponent = await this.database.row(
      `SELECT FROM games JOIN game_seats own ON own.game_id = id JOIN game_seats other ON other.game_id = id
       WHERE own.player_id = $1 AND other.player_id = $2 AND $1 <> $2 AND status IN ('waiting', 'playing') AND kind = 'online'`,
      [caller.playerId, playerId],
    );
    if (opponent) return refuse('forbidden', { detail: 'You are playing this person' });

    const token = randomHex();
    return this.database.transaction(async (client) => {
      const [reset] = await select<{ expires_at: Date }>(
        client,
        `INSERT INTO password_resets SELECT player_id, $2, now() + interval '1 day' FROM accounts WHERE player_id = $1
       ON CONFLICT (player_id) DO UPDATE SET token_hash = $2, expires_at = EXCLUDED.expires_at RETURNING expires_at`,
        [playerId, nodeCryptography.sha256(token)],
      );
      if (!reset) return refuse('not-found');
      await writeRows(client, [logged(caller, 'reset-password', playerId)]);
      return { path: `/reset?token=${token}`, expiresAt: reset.expires_at.toISOString() };
    });
  }
}
