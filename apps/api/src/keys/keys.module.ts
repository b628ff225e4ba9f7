import { Module } from '@nestjs/common';
import { KeysController } from './keys.controller.js';
import { RotateKeyHandler } from './rotate-key.js';

@Module({
  controllers: [KeysController],
  providers: [RotateKeyHandler],
})
export class KeysModule {}
