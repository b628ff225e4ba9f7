import type { SigningKey } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../accounts/caller.js';
import { Database } from '../database/database.js';
import { logged } from '../officials-log/officials-log.js';
import { Keyring } from './keyring.js';

export class RotateKey extends Command<SigningKey[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RotateKey)
export class RotateKeyHandler implements ICommandHandler<RotateKey> {
  constructor(
    private readonly keyring: Keyring,
    private readonly database: Database,
  ) {}

  async execute({ caller }: RotateKey): Promise<SigningKey[]> {
    const keyId = await this.keyring.rotate();
    await writeRows(this.database.pool, [logged(caller, 'rotated-key', keyId)]);
    return this.keyring.publicKeys();
  }
}
