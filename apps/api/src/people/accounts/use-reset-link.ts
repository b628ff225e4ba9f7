import type { ResetPassword } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MoreThan } from 'typeorm';
import { Database, nodeCryptography, refuse, type Refusal } from '../../platform/index.js';
import { PasswordResetEntity } from './password-reset.entity.js';
import { setPassword } from './passwords.js';

export class UseResetLink extends Command<Refusal | null> {
  constructor(readonly form: ResetPassword) {
    super();
  }
}

@CommandHandler(UseResetLink)
export class UseResetLinkHandler implements ICommandHandler<UseResetLink> {
  constructor(private readonly database: Database) {}

  async execute({ form }: UseResetLink): Promise<Refusal | null> {
    const resets = this.database.manager.getRepository(PasswordResetEntity);
    const tokenHash = nodeCryptography.sha256(form.token);
    const reset = await resets.findOneBy({ tokenHash, expiresAt: MoreThan(new Date()) });
    // Of two who use one link at once, only one deletes it.
    if (!reset || !(await resets.delete({ tokenHash })).affected) return refuse('reset-closed');
    await setPassword(this.database, reset.playerId, form.password);
    return null;
  }
}
