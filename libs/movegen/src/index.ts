export * from './bot.js';
export * from './plays.js';
export type { GeneratedPlay } from './generated-play.js';
export { buildWordGraph, type WordGraph } from './word-graph.js';
export * from './self-play.js';
export { endgameOf, type Endgame } from './endgame/position.js';
export * from './endgame/solve.js';
