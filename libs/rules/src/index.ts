export * from './board.js';
export * from './outcome.js';
export * from './placement.js';
export * from './scoring.js';
export * from './sheet/entry.js';
export * from './tiles.js';
