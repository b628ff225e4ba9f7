// Claims that a player without an account is oneself.
export { ClaimQueue } from './claim-queue.js';
export { FindMyRecord, MyClaims } from './my-claims.js';
export { claims, myClaims } from './queries.js';
