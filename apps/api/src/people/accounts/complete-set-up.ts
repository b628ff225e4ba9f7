import type { NewAccount, SetUp } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import {
  Database,
  nodeCryptography,
  refuse,
  type Refusable,
  type Refusal,
  type RequestKey,
} from '../../platform/index.js';
import { createAccount } from './create-account.js';
import { SET_UP_TOKEN_HASH } from './prepare-first-admin.js';

export class CompleteSetUp extends Command<Refusable<NewAccount>> {
  constructor(
    readonly form: SetUp,
    readonly key: RequestKey | null,
  ) {
    super();
  }
}

@CommandHandler(CompleteSetUp)
export class CompleteSetUpHandler implements ICommandHandler<CompleteSetUp> {
  constructor(private readonly database: Database) {}

  execute({ form, key }: CompleteSetUp): Promise<Refusable<NewAccount>> {
    const tokenHash = nodeCryptography.sha256(form.token);
    const spendToken = async (manager: EntityManager): Promise<Refusal | null> =>
      (await SET_UP_TOKEN_HASH.replace(manager, tokenHash, null)) ? null : refuse('setup-closed');
    return createAccount(this.database, form, ['player', 'admin'], { key, check: spendToken });
  }
}
