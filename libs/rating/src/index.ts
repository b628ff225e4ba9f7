export * from './elo.js';
export * from './history.js';
export * from './lists.js';
export * from './people.js';
export * from './performance.js';
export * from './pools.js';
export * from './rating-rules.js';
export * from './rating-run.js';
