import { Module } from '@nestjs/common';
import { FindPlayersHandler } from './find-players.js';
import { GetPlayerHandler } from './get-player.js';
import { ListMergesHandler } from './list-merges.js';
import { MergePlayersHandler } from './merge-players.js';
import { MergesController } from './merges.controller.js';
import { PlayersController } from './players.controller.js';
import { Roster } from './roster.js';
import { UndoMergeHandler } from './undo-merge.js';

@Module({
  controllers: [MergesController, PlayersController],
  providers: [
    FindPlayersHandler,
    GetPlayerHandler,
    ListMergesHandler,
    MergePlayersHandler,
    Roster,
    UndoMergeHandler,
  ],
  exports: [Roster],
})
export class PlayersModule {}
