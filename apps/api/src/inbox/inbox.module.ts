import { Module } from '@nestjs/common';
import { PlayersModule } from '../people/players/players.module.js';
import { GetInboxHandler } from './get-inbox.js';
import { InboxController } from './inbox.controller.js';
import { MarkInboxReadHandler } from './mark-inbox-read.js';

@Module({
  imports: [PlayersModule],
  controllers: [InboxController],
  providers: [GetInboxHandler, MarkInboxReadHandler],
})
export class InboxModule {}
