import type { SigningKey } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRow } from '../../people/index.js';
import { Keyring, type Caller } from '../../platform/index.js';

export class RotateKey extends Command<SigningKey[]> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RotateKey)
export class RotateKeyHandler implements ICommandHandler<RotateKey> {
  constructor(private readonly keyring: Keyring) {}

  async execute({ caller }: RotateKey): Promise<SigningKey[]> {
    await this.keyring.rotate((keyId) => officialsLogRow(caller, 'rotated-key', keyId));
    return this.keyring.publicKeys();
  }
}
