import type { Account } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, write, type Caller, type Refusable } from '../../platform/index.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { AccountEntity } from './account.entity.js';
import { findAccount } from './accounts.js';
import { hasAdminBesides } from './last-admin.js';
import { SessionEntity } from './session.entity.js';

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
    return this.database.transaction(async (manager) => {
      if (suspended && !(await hasAdminBesides(manager, [playerId]))) return refuse('last-admin');
      await manager.update(AccountEntity, { playerId }, { suspended });
      if (suspended) await manager.delete(SessionEntity, { playerId });
      const account = await findAccount(manager, { playerId });
      if (!account) return refuse('not-found');
      const action = suspended ? 'suspended-account' : 'restored-account';
      await write(manager, ...officialsLogRows(caller, action, playerId));
      return account;
    });
  }
}
