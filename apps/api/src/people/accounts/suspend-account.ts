import type { Account } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, select } from '../../platform/database/database.js';
import { logged } from '../officials-log/officials-log.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import type { Caller } from '../../platform/http/caller.js';
import { ACCOUNT_COLUMNS } from './sessions.js';

/** A suspended account is logged out and cannot log in. Its games and rating stay. */
export class SuspendAccount extends Command<Refusable<Account>> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly suspended: boolean,
  ) {
    super();
  }
}

@CommandHandler(SuspendAccount)
export class SuspendAccountHandler implements ICommandHandler<SuspendAccount> {
  constructor(private readonly database: Database) {}

  async execute({ caller, playerId, suspended }: SuspendAccount): Promise<Refusable<Account>> {
    if (playerId === caller.playerId) return refuse('own-account');
    return this.database.transaction(async (client) => {
      const [account] = await select<Account>(
        client,
        `WITH ended AS (DELETE FROM sessions WHERE player_id = $1 AND $2)
       UPDATE accounts SET suspended = $2 FROM players WHERE id = player_id AND player_id = $1
       RETURNING ${ACCOUNT_COLUMNS}`,
        [playerId, suspended],
      );
      if (!account) return refuse('not-found');
      await writeRows(client, [
        logged(caller, suspended ? 'suspended-account' : 'restored-account', playerId),
      ]);
      return account;
    });
  }
}
