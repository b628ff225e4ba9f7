// The Merkle log that anyone may read. Higher modules say what goes into it.
export { closeRestoredLog } from './log-head.js';
export { loggedEvents, loggedStream } from './logged-stream.js';
export { pendingRows } from './pending.js';
export { BACK_FILLS, UNFINISHED_WORK, type BackFill } from './ports.js';
export { PublicLog } from './public-log.js';
export { PublicLogModule } from './public-log.module.js';
