// The register of people: adding someone, their details and mask, and likely doubles.
export { AddPlayer } from './add-player.js';
export { EditPlayer } from './edit-player.js';
export { FindPlayer } from './find-player.js';
export { LikelyDoubles } from './likely-doubles.js';
export { MyMask } from './my-mask.js';
export { detailsOf, likelyDoubles } from './queries.js';
