import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { ClaimEntity } from './claim.entity.js';
import { findPlayer } from '../players/profiles.js';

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

  execute({ caller, playerId, note }: ClaimPlayer): Promise<Refusal | null> {
    return this.database.once(caller.idempotency, async (manager) => {
      const player = await findPlayer(manager, playerId);
      if (!player) return refuse('not-found');
      if (player.erased) return refuse('player-erased');
      if (player.mergedInto) return refuse('already-merged');
      if (player.hasAccount) return refuse('has-account');
      await manager
        .createQueryBuilder()
        .insert()
        .into(ClaimEntity)
        .values({ id: randomUUID(), accountId: caller.playerId, playerId, note })
        .orUpdate(['note'], ['account_id', 'player_id'])
        .execute();
      return null;
    });
  }
}
