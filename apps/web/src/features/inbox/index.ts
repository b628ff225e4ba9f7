// A player's notices.
export { InboxLink } from './inbox-link.js';
export { Notices } from './notices.js';
export { inbox } from './queries.js';
