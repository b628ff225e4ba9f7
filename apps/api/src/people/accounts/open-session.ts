import type { LogIn, Session } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, type Refusable, type RequestKey } from '../../platform/index.js';
import { AccountEntity } from './account.entity.js';
import { isPassword } from './password-hashes.js';
import { openSession } from './sessions.js';

export class OpenSession extends Command<Refusable<Session>> {
  constructor(
    readonly form: LogIn,
    readonly key: RequestKey | null,
  ) {
    super();
  }
}

@CommandHandler(OpenSession)
export class OpenSessionHandler implements ICommandHandler<OpenSession> {
  constructor(private readonly database: Database) {}

  async execute({ form, key }: OpenSession): Promise<Refusable<Session>> {
    const usernameKey = searchKey(form.username);
    const account = await this.database.manager.findOneBy(AccountEntity, {
      usernameKey,
      player: { guest: false },
    });
    const isRight = await isPassword(form.password, account?.passwordHash);
    if (!account || !isRight) return refuse('wrong-credentials');
    if (account.suspended) return refuse('account-suspended');
    const { playerId } = account;
    return this.database.once(key, async (manager) => ({
      token: await openSession(manager, playerId),
      playerId,
    }));
  }
}
