import { GamesModule } from '../games/index.js';
import { PeopleModule } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { AcceptInvitationHandler } from './accept-invitation.js';
import { CREATE_INVITED_GAME_HANDLER, CreateInvitedGameHandler } from './create-invited-game.js';
import { GetInvitationHandler } from './get-invitation.js';
import { InvitationEntity } from './invitation.entity.js';
import { InvitationsController } from './invitations.controller.js';
import { InviteHandler } from './invite.js';
import { LeaveInvitationHandler } from './leave-invitation.js';
import { ListOpenInvitationsHandler } from './list-open-invitations.js';
import { deleteOldInvitations } from './stored-invitations.js';

@Feature({
  imports: [GamesModule, PeopleModule],
  controllers: [InvitationsController],
  providers: [
    AcceptInvitationHandler,
    CreateInvitedGameHandler,
    GetInvitationHandler,
    InviteHandler,
    LeaveInvitationHandler,
    ListOpenInvitationsHandler,
  ],
  tables: [InvitationEntity],
  jobs: [CREATE_INVITED_GAME_HANDLER],
  cleanUps: [deleteOldInvitations],
})
export class InvitationsModule {}
