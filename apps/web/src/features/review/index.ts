// What the engine says of a finished game, and of a ruling's endgame.
export { Asked, useAnalysis } from './asked.js';
export { BestPlay } from './best-play.js';
export { GameReview } from './game-review.js';
export { isReviewable, reviewOf, reviewPath } from './queries.js';
