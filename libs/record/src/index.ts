export * from './canonical.js';
export * from './chain.js';
export type * from './cryptography.js';
export * from './log/index.js';
export * from './portable-cryptography.js';
export type { Problem, ProblemCode } from './problems.js';
export { RECORD_FORMAT, receiptSchema, recordSchema, type GameRecord } from './record.js';
export * from './secrets.js';
export * from './verify.js';
