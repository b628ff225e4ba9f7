export type { GcgFailure, GcgGame, GcgPlayer, GcgReading, GcgWarning } from './gcg/game.js';
export { readGcg } from './gcg/read.js';
export { writeGcg } from './gcg/write.js';
