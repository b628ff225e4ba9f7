import { Module } from '@nestjs/common';
import { FindPlayersHandler } from './find-players.js';
import { GetPlayerHandler } from './get-player.js';
import { PlayersController } from './players.controller.js';
import { Roster } from './roster.js';

@Module({
  controllers: [PlayersController],
  providers: [FindPlayersHandler, GetPlayerHandler, Roster],
  exports: [Roster],
})
export class PlayersModule {}
