import { Module } from '@nestjs/common';
import { ClaimPlayerHandler } from './claim-player.js';
import { ErasePlayerHandler } from './erase-player.js';
import { FindPlayersHandler } from '../../ratings/rankings/find-players.js';
import { GetPlayerHandler } from '../../ratings/rankings/get-player.js';
import { IdentityController } from './identity.controller.js';
import { ListClaimsHandler } from './list-claims.js';
import { ListMergesHandler } from './list-merges.js';
import { MergePlayersHandler } from './merge-players.js';
import { MergesController } from './merges.controller.js';
import { PlayersController } from '../../ratings/rankings/players.controller.js';
import { Roster } from './roster.js';
import { SettleClaimHandler } from './settle-claim.js';
import { UndoMergeHandler } from './undo-merge.js';

@Module({
  controllers: [IdentityController, MergesController, PlayersController],
  providers: [
    ClaimPlayerHandler,
    ErasePlayerHandler,
    FindPlayersHandler,
    GetPlayerHandler,
    ListClaimsHandler,
    ListMergesHandler,
    MergePlayersHandler,
    Roster,
    SettleClaimHandler,
    UndoMergeHandler,
  ],
  exports: [Roster],
})
export class PlayersModule {}
