import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ArrayContains } from 'typeorm';
import { Database, InstallationValue, nodeCryptography, randomHex } from '../../platform/index.js';
import { PeopleSettings } from '../settings.js';
import { AccountEntity } from './account.entity.js';
import { ADMIN_USERNAME, createAccount } from './create-account.js';

export const SET_UP_TOKEN_HASH = new InstallationValue<string>('set-up-token-hash');

/** Run at each start. While there is no admin, it gives the token of a new set-up link. */
export class PrepareFirstAdmin extends Command<string | null> {}

@CommandHandler(PrepareFirstAdmin)
export class PrepareFirstAdminHandler implements ICommandHandler<PrepareFirstAdmin> {
  constructor(
    private readonly database: Database,
    private readonly settings: PeopleSettings,
  ) {}

  async execute(): Promise<string | null> {
    const token = (await this.ensureAdmin()) ? null : randomHex();
    await SET_UP_TOKEN_HASH.write(this.database.manager, token && nodeCryptography.sha256(token));
    return token;
  }

  private async ensureAdmin(): Promise<boolean> {
    const password = this.settings.adminPassword?.normalize('NFC');
    if (await this.hasAdmin()) return true;
    if (!password) return false;
    const form = { username: ADMIN_USERNAME, displayName: 'Admin', password };
    const created = await createAccount(this.database, form, ['player', 'admin']);
    // Another process that started at the same moment may have been first.
    return !isRefusal(created) || this.hasAdmin();
  }

  private hasAdmin(): Promise<boolean> {
    return this.database.manager.existsBy(AccountEntity, { roles: ArrayContains(['admin']) });
  }
}
