import { pageOf, signingKeySchema, type Page, type SigningKey } from '@istaka/contracts';
import { Controller, Get, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Keyring, Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { RotateKey } from './rotate-key.js';

const answer = pageOf(signingKeySchema);

@Controller('keys')
export class KeysController {
  constructor(
    private readonly keyring: Keyring,
    private readonly commands: CommandBus,
  ) {}

  @Get()
  @Route('The public keys that sign records, newest first', { access: 'anyone', answer })
  async list(): Promise<Page<SigningKey>> {
    return { items: await this.keyring.publicKeys(), next: null };
  }

  @Post('rotation')
  @Route('Retire the signing key and make a new one', {
    access: ['admin'],
    idempotent: true,
    answer,
  })
  async rotate(@Me() caller: Caller): Promise<Refusable<Page<SigningKey>>> {
    return (await this.commands.execute(new RotateKey(caller))) ?? this.list();
  }
}
