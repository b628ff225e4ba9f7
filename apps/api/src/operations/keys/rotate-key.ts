import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { changesOf, officialsLogRows } from '../../people/index.js';
import { Keyring, type Caller, type Refusal } from '../../platform/index.js';

export class RotateKey extends Command<Refusal | null> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RotateKey)
export class RotateKeyHandler implements ICommandHandler<RotateKey> {
  constructor(private readonly keyring: Keyring) {}

  execute({ caller }: RotateKey): Promise<Refusal | null> {
    return this.keyring.rotate(caller.idempotency, (keyId, retiredId) =>
      officialsLogRows(caller, 'rotated-key', keyId, changesOf({ key: retiredId }, { key: keyId })),
    );
  }
}
