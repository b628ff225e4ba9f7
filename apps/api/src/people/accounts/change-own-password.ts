import type { ChangePassword } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { hash, verify } from '@node-rs/argon2';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { AccountEntity } from './account.entity.js';
import { setPassword } from './passwords.js';

export class ChangeOwnPassword extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly form: ChangePassword,
    readonly token: string,
  ) {
    super();
  }
}

@CommandHandler(ChangeOwnPassword)
export class ChangeOwnPasswordHandler implements ICommandHandler<ChangeOwnPassword> {
  constructor(private readonly database: Database) {}

  async execute({ caller, form, token }: ChangeOwnPassword): Promise<Refusal | null> {
    const { playerId } = caller;
    const account = await this.database.manager.findOneBy(AccountEntity, { playerId });
    if (!account || !(await verify(account.passwordHash, form.current)))
      return refuse('wrong-password');
    const passwordHash = await hash(form.password);
    await this.database.transaction((manager) =>
      setPassword(manager, playerId, passwordHash, token),
    );
    return null;
  }
}
