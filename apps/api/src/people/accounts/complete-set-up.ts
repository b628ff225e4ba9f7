import type { NewAccount, SetUp } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { writeFact } from '../../platform/database/installation.js';
import { nodeCryptography } from '../../platform/keys/node-cryptography.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { createAccount } from './create-account.js';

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
    const spent = await this.database.row(
      `DELETE FROM installation WHERE name = 'set-up-token-hash' AND value = $1 RETURNING name`,
      [JSON.stringify(tokenHash)],
    );
    if (!spent) return refuse('setup-closed');
    const created = await createAccount(this.database, form, ['player', 'admin']);
    if (isRefusal(created)) await writeFact(this.database.pool, 'set-up-token-hash', tokenHash);
    return created;
  }
}
