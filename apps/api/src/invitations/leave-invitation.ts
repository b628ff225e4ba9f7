import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { refuse, type Refusal } from '../platform/refusal.js';

/** Frees a guest's seat. When the host leaves, the invitation expires at once. */
export class LeaveTable extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(LeaveTable)
export class LeaveTableHandler implements ICommandHandler<LeaveTable> {
  constructor(private readonly database: Database) {}

  async execute({ caller, id }: LeaveTable): Promise<Refusal | null> {
    const left = await this.database.row(
      `UPDATE invitations SET
         players = CASE WHEN players[1] = $2 THEN players ELSE array_remove(players, $2) END,
         expires_at = CASE WHEN players[1] = $2 THEN least(expires_at, date_trunc('second', now())) ELSE expires_at END
       WHERE id = $1 AND cardinality(players) < seats RETURNING id`,
      [id, caller.playerId],
    );
    return left ? null : refuse('invitation-closed');
  }
}
