import type { ChangePassword } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { AccountEntity } from './account.entity.js';
import { hashPassword, isPassword } from './password-hashes.js';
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
    if (!(await isPassword(form.current, account?.passwordHash))) return refuse('wrong-password');
    const passwordHash = await hashPassword(form.password);
    await this.database.transaction((manager) =>
      setPassword(manager, playerId, passwordHash, token),
    );
    return null;
  }
}
