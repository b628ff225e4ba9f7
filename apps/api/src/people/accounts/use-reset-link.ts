import type { ResetPassword } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { nodeCryptography } from '../../platform/keys/node-cryptography.js';
import { refuse, type Refusal } from '../../platform/refusal.js';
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
    const reset = await this.database.row<{ player_id: string }>(
      'DELETE FROM password_resets WHERE token_hash = $1 AND expires_at > now() RETURNING player_id',
      [nodeCryptography.sha256(form.token)],
    );
    if (!reset) return refuse('reset-closed');
    await setPassword(this.database, reset.player_id, form.password);
    return null;
  }
}
