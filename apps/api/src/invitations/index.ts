// A link by which others take the seats of a game.
export { InvitationsModule } from './invitations.module.js';
