// Stepping through a game.
export { BestPlays } from './best-plays.js';
export { LeadGraph } from './lead-graph.js';
export { MoveList } from './move-list.js';
export { ReplayControls } from './replay-controls.js';
export { scoreLinesAt } from './score-lines.js';
export { StepDetail } from './step-detail.js';
export { StepSummary } from './step-summary.js';
export { boardBefore, lastPlayAt, positionOf, stepNamedBy } from './steps.js';
export { UnseenTiles } from './unseen-tiles.js';
export { useReplay, type ReplayState } from './use-replay.js';
