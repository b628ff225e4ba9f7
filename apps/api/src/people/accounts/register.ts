import type { NewAccount, SignUp } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, type Refusable, type RequestKey } from '../../platform/index.js';
import { ADMIN_USERNAME, createAccount } from './create-account.js';

export class Register extends Command<Refusable<NewAccount>> {
  constructor(
    readonly form: SignUp,
    readonly key: RequestKey | null | undefined,
    /** A guest keeps their id, and so their games and their session. */
    readonly guestId?: string,
  ) {
    super();
  }
}

@CommandHandler(Register)
export class RegisterHandler implements ICommandHandler<Register> {
  constructor(private readonly database: Database) {}

  async execute({ form, key, guestId }: Register): Promise<Refusable<NewAccount>> {
    if (searchKey(form.username) === ADMIN_USERNAME) return refuse('username-taken');
    return await createAccount(this.database, form, ['player'], { key, guestId });
  }
}
