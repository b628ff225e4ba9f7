import type { SigningKey } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { Keyring } from '../../platform/keys/keyring.js';

export class RotateKey extends Command<SigningKey[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RotateKey)
export class RotateKeyHandler implements ICommandHandler<RotateKey> {
  constructor(private readonly keyring: Keyring) {}

  async execute({ caller }: RotateKey): Promise<SigningKey[]> {
    await this.keyring.rotate((keyId) => logged(caller, 'rotated-key', keyId));
    return this.keyring.publicKeys();
  }
}
