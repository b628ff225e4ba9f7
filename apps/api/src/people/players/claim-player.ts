import { BOT_PLAYER_ID } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { refuse, type Refusal } from '../../platform/refusal.js';

/** Asks an admin to link a player who has no account to the caller's. */
export class ClaimPlayer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly note: string | null,
  ) {
    super();
  }
}

@CommandHandler(ClaimPlayer)
export class ClaimPlayerHandler implements ICommandHandler<ClaimPlayer> {
  constructor(private readonly database: Database) {}

  async execute({ caller, playerId, note }: ClaimPlayer): Promise<Refusal | null> {
    const player = await this.database.row<{ merged: boolean; has_account: boolean }>(
      `SELECT merged_into IS NOT NULL AS merged, player_id IS NOT NULL AS has_account
       FROM players LEFT JOIN accounts ON player_id = id WHERE id = $1 AND id <> $2`,
      [playerId, BOT_PLAYER_ID],
    );
    if (!player) return refuse('not-found');
    if (player.merged) return refuse('already-merged');
    if (player.has_account) return refuse('has-account');
    await this.database.rows(
      `INSERT INTO claims (id, account_id, player_id, note) VALUES ($1, $2, $3, $4)
       ON CONFLICT (account_id, player_id) DO UPDATE SET note = $4`,
      [randomUUID(), caller.playerId, playerId, note],
    );
    return null;
  }
}
