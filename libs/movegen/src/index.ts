export * from './bot.js';
export * from './plays.js';
export type { GeneratedPlay } from './search.js';
export { buildWordGraph, type WordGraph } from './word-graph.js';
