import { Module } from '@nestjs/common';
import { KeysController } from '../../operations/keys/keys.controller.js';
import { RotateKeyHandler } from '../../operations/keys/rotate-key.js';

@Module({
  controllers: [KeysController],
  providers: [RotateKeyHandler],
})
export class KeysModule {}
