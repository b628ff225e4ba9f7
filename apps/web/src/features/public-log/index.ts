// The public log: checking it in the browser, and its checkpoint on paper.
export { CheckpointCode } from './checkpoint-code.js';
export { LogOverview } from './log-overview.js';
export { latestCheckpoint, logState } from './queries.js';
export { RatingCoverage } from './rating-coverage.js';
