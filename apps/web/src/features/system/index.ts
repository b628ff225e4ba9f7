// The state of the queues and projections.
export { systemState } from './queries.js';
export { System } from './system.js';
