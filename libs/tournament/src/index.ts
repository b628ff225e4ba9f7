export * from './division.js';
export * from './table.js';
export type { CardEntry, Tally } from './standings/cards.js';
export * from './standings/high-game.js';
export type { Criterion } from './standings/ranking.js';
export * from './standings/scoring-rules.js';
export * from './standings/standings.js';
