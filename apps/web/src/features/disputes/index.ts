// Opening a dispute, and following it to its ruling.
export { Precedents, Queue } from './dispute-lists.js';
export { DisputePage } from './dispute-page.js';
export { DisputeRefusedWord } from './dispute-refused-word.js';
export { GameOversight } from './game-oversight.js';
export { disputeById, precedents, queue } from './queries.js';
