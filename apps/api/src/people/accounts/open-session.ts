import type { LogIn, Session } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { hash, verify } from '@node-rs/argon2';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { AccountEntity } from './account.entity.js';
import { Sessions } from './sessions.js';

export class OpenSession extends Command<Refusable<Session>> {
  constructor(readonly form: LogIn) {
    super();
  }
}

@CommandHandler(OpenSession)
export class OpenSessionHandler implements ICommandHandler<OpenSession> {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
  ) {}

  async execute({ form }: OpenSession): Promise<Refusable<Session>> {
    const usernameKey = searchKey(form.username);
    const account = await this.database.manager.findOneBy(AccountEntity, { usernameKey });
    // An unknown name takes as long to refuse as a wrong password.
    if (!account) await hash(form.password);
    if (!account || !(await verify(account.passwordHash, form.password))) {
      return refuse('wrong-credentials');
    }
    if (account.suspended) return refuse('account-suspended');
    return { token: await this.sessions.open(account.playerId), playerId: account.playerId };
  }
}
