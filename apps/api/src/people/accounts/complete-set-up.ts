import type { NewAccount, SetUp } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, nodeCryptography, refuse, type Refusable } from '../../platform/index.js';
import { createAccount } from './create-account.js';
import { SET_UP_TOKEN_HASH } from './prepare-first-admin.js';

export class CompleteSetUp extends Command<Refusable<NewAccount>> {
  constructor(readonly form: SetUp) {
    super();
  }
}

@CommandHandler(CompleteSetUp)
export class CompleteSetUpHandler implements ICommandHandler<CompleteSetUp> {
  constructor(private readonly database: Database) {}

  async execute({ form }: CompleteSetUp): Promise<Refusable<NewAccount>> {
    const tokenHash = nodeCryptography.sha256(form.token);
    const { manager } = this.database;
    if (!(await SET_UP_TOKEN_HASH.replace(manager, tokenHash, null))) return refuse('setup-closed');
    const created = await createAccount(this.database, form, ['player', 'admin']);
    if (isRefusal(created)) await SET_UP_TOKEN_HASH.write(manager, tokenHash);
    return created;
  }
}
