import { writeRows } from '@istaka/event-store';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { logged } from '../officials-log/officials-log.js';
import { refuse, type Refusal } from '../../platform/refusal.js';
import { MergePlayers } from './merge-players.js';

export class SettleClaim extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly claimId: string,
    readonly approved: boolean,
  ) {
    super();
  }
}

@CommandHandler(SettleClaim)
export class SettleClaimHandler implements ICommandHandler<SettleClaim> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
  ) {}

  async execute({ caller, claimId, approved }: SettleClaim): Promise<Refusal | null> {
    const claim = await this.database.row<{ account_id: string; player_id: string }>(
      'SELECT * FROM claims WHERE id = $1',
      [claimId],
    );
    if (!claim) return refuse('not-found');
    if (approved) {
      const refusal = await this.commands.execute(
        new MergePlayers(caller, claim.player_id, claim.account_id),
      );
      if (refusal) return refusal;
    }
    await this.database.transaction(async (client) => {
      // A record has one owner, so an approval refuses everyone else who claimed it.
      await client.query(
        `WITH decided AS (DELETE FROM claims WHERE id = $1 OR ($2 AND player_id = $3) RETURNING *)
         INSERT INTO claim_decisions SELECT account_id, player_id, $2 AND id = $1 FROM decided`,
        [claimId, approved, claim.player_id],
      );
      if (!approved) await writeRows(client, [logged(caller, 'refused-claim', claim.player_id)]);
    });
    return null;
  }
}
