import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LexiconsModule } from '../lexicons/lexicons.module.js';
import { PlayersModule } from '../people/players/players.module.js';
import { AcceptInvitationHandler } from './accept-invitation.js';
import { GetInvitationHandler } from './get-invitation.js';
import { InvitationsController } from './invitations.controller.js';
import { InviteHandler } from './invite.js';
import { LeaveTableHandler } from './leave-invitation.js';
import { ListOpenTablesHandler } from './list-open-invitations.js';

@Module({
  imports: [GamesModule, LexiconsModule, PlayersModule],
  controllers: [InvitationsController],
  providers: [
    AcceptInvitationHandler,
    GetInvitationHandler,
    InviteHandler,
    LeaveTableHandler,
    ListOpenTablesHandler,
  ],
})
export class InvitationsModule {}
