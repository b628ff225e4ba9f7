import type { ResetPassword } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MoreThan } from 'typeorm';
import {
  Database,
  nodeCryptography,
  refuse,
  type Refusal,
  type RequestKey,
} from '../../platform/index.js';
import { hashPassword } from './password-hashes.js';
import { PasswordResetEntity } from './password-reset.entity.js';
import { setPassword } from './passwords.js';

export class UseResetLink extends Command<Refusal | null> {
  constructor(
    readonly form: ResetPassword,
    readonly key: RequestKey | null,
  ) {
    super();
  }
}

@CommandHandler(UseResetLink)
export class UseResetLinkHandler implements ICommandHandler<UseResetLink> {
  constructor(private readonly database: Database) {}

  async execute({ form, key }: UseResetLink): Promise<Refusal | null> {
    const tokenHash = nodeCryptography.sha256(form.token);
    const passwordHash = await hashPassword(form.password);
    return this.database.once(key, async (manager) => {
      const reset = await manager.findOne(PasswordResetEntity, {
        where: { tokenHash, expiresAt: MoreThan(new Date()) },
        lock: { mode: 'pessimistic_write' },
      });
      if (!reset) return refuse('reset-closed');
      await setPassword(manager, reset.playerId, passwordHash);
      return null;
    });
  }
}
