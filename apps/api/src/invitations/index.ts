// The ways in which people agree on a game: a link, an offer in the lobby, a rematch.
export { InvitationsModule } from './invitations.module.js';
export { prospectsOf, type Prospects } from './prospects.js';
