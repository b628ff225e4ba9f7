// What has happened that concerns one account.
export { InboxModule } from './inbox.module.js';
