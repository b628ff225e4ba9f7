import { ROLES, type ResetLink } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, write } from '../../platform/index.js';
import { changesOf } from '../officials-log/logged-changes.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { AccountEntity } from './account.entity.js';
import { createResetLink } from './passwords.js';

/** For whoever holds the database: makes an account an active admin, and gives a link to set its password. */
export class RestoreAdmin extends Command<ResetLink | null> {
  constructor(readonly username: string) {
    super();
  }
}

@CommandHandler(RestoreAdmin)
export class RestoreAdminHandler implements ICommandHandler<RestoreAdmin> {
  constructor(private readonly database: Database) {}

  execute({ username }: RestoreAdmin): Promise<ResetLink | null> {
    return this.database.transaction(async (manager) => {
      const account = await manager.findOneBy(AccountEntity, { usernameKey: searchKey(username) });
      if (!account) return null;
      const { playerId } = account;
      const roles = ROLES.filter((role) => role === 'admin' || account.roles.includes(role));
      await manager.update(AccountEntity, { playerId }, { roles, suspended: false });
      const before = { roles: account.roles, suspended: account.suspended };
      const changes = changesOf(before, { roles, suspended: false });
      await write(manager, ...officialsLogRows(account, 'restored-admin', playerId, changes));
      return createResetLink(manager, playerId);
    });
  }
}
