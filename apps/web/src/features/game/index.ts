// One game, kept current for every component of its page.
export { hasBoard, isLive, isOver, useGame } from './context.js';
export { GameProvider } from './game-provider.js';
export { joinGame } from './joining.js';
export { keptReceipt } from './receipts.js';
export { useDealVerdict } from './use-deal-verdict.js';
