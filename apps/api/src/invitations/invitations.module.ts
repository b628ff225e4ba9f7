import { GamesModule } from '../games/index.js';
import { PeopleModule } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { RatingsModule } from '../ratings/index.js';
import { AcceptInvitationHandler } from './accept-invitation.js';
import { CREATE_INVITED_GAME_HANDLER, CreateInvitedGameHandler } from './create-invited-game.js';
import { GetInvitationHandler } from './get-invitation.js';
import { InvitationEntity } from './invitation.entity.js';
import { InvitationsController } from './invitations.controller.js';
import { InviteHandler } from './invite.js';
import { LeaveInvitationHandler } from './leave-invitation.js';
import { ListOpenInvitationsHandler } from './list-open-invitations.js';
import { AcceptOfferHandler } from './lobby/accept-offer.js';
import { KeepOfferHandler } from './lobby/keep-offer.js';
import { ListOffersHandler } from './lobby/list-offers.js';
import { LobbyPeople } from './lobby/lobby-people.js';
import { OfferEntity } from './lobby/offer.entity.js';
import { OffersController } from './lobby/offers.controller.js';
import { PostOfferToLobbyHandler } from './lobby/post-offer.js';
import { deleteLeftOffers } from './lobby/stored-offers.js';
import { WithdrawOfferHandler } from './lobby/withdraw-offer.js';
import { OffersAndRematches } from './migrations/offers-and-rematches.js';
import { AgreeToRematchHandler } from './rematches/agree-to-rematch.js';
import { DeclineRematchHandler } from './rematches/decline-rematch.js';
import { GetRematchHandler } from './rematches/get-rematch.js';
import { RematchEntity } from './rematches/rematch.entity.js';
import { RematchesController } from './rematches/rematches.controller.js';
import { deleteOldRematches } from './rematches/stored-rematches.js';
import { deleteOldInvitations } from './stored-invitations.js';

@Feature({
  imports: [GamesModule, PeopleModule, RatingsModule],
  controllers: [InvitationsController, OffersController, RematchesController],
  providers: [
    AcceptInvitationHandler,
    AcceptOfferHandler,
    AgreeToRematchHandler,
    CreateInvitedGameHandler,
    DeclineRematchHandler,
    GetInvitationHandler,
    GetRematchHandler,
    InviteHandler,
    KeepOfferHandler,
    LeaveInvitationHandler,
    ListOffersHandler,
    ListOpenInvitationsHandler,
    LobbyPeople,
    PostOfferToLobbyHandler,
    WithdrawOfferHandler,
  ],
  tables: [InvitationEntity, OfferEntity, RematchEntity],
  migrations: [OffersAndRematches],
  jobs: [CREATE_INVITED_GAME_HANDLER],
  cleanUps: [deleteOldInvitations, deleteLeftOffers, deleteOldRematches],
})
export class InvitationsModule {}
