import { ROLES, type Account, type Role } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, write, type Caller, type Refusable } from '../../platform/index.js';
import { changesOf } from '../officials-log/logged-changes.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { AccountEntity } from './account.entity.js';
import { findAccount } from './accounts.js';
import { hasAdminBesides } from './last-admin.js';

export class AssignRoles extends Command<Refusable<Account>> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly roles: readonly Role[],
  ) {
    super();
  }
}

@CommandHandler(AssignRoles)
export class AssignRolesHandler implements ICommandHandler<AssignRoles> {
  constructor(private readonly database: Database) {}

  execute({ caller, playerId, roles }: AssignRoles): Promise<Refusable<Account>> {
    const granted = ROLES.filter((role) => role === 'player' || roles.includes(role));
    return this.database.transaction(async (manager) => {
      if (!(await hasAdminBesides(manager, [playerId])) && !granted.includes('admin'))
        return refuse('last-admin');
      const account = await findAccount(manager, { playerId });
      if (!account) return refuse('not-found');
      await manager.update(AccountEntity, { playerId }, { roles: granted });
      const changes = changesOf(account, { roles: granted });
      await write(manager, ...officialsLogRows(caller, 'set-roles', playerId, changes));
      return { ...account, roles: granted };
    });
  }
}
