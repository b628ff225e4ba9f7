import { ROLES, type Account, type Role } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, select } from '../../platform/database/database.js';
import { takeLock } from '../../platform/database/installation.js';
import { logged } from '../officials-log/officials-log.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import type { Caller } from '../../platform/http/caller.js';
import { ACCOUNT_COLUMNS } from './sessions.js';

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
    return this.database.transaction(async (client) => {
      await takeLock(client, 'admins');
      const otherAdmins = await select(
        client,
        `SELECT 1 FROM accounts WHERE 'admin' = ANY(roles) AND NOT suspended AND player_id <> $1`,
        [playerId],
      );
      if (otherAdmins.length === 0 && !granted.includes('admin')) return refuse('last-admin');
      const [account] = await select<Account>(
        client,
        `UPDATE accounts SET roles = $2 FROM players WHERE id = player_id AND player_id = $1
       RETURNING ${ACCOUNT_COLUMNS}`,
        [playerId, granted],
      );
      if (!account) return refuse('not-found');
      await writeRows(client, [logged(caller, 'set-roles', playerId)]);
      return account;
    });
  }
}
