// Games that start from a link.
export { InvitationView } from './invitation-view.js';
export { MyInvitations } from './my-invitations.js';
export { invitationById, invitationPath, openInvitations } from './queries.js';
export { ShareLink } from './share-link.js';
export { useMoveToGame } from './use-move-to-game.js';
