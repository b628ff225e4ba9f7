export * from './collation.js';
export * from './decoding.js';
export * from './default-words.js';
export * from './lexicon.js';
export * from './names.js';
export * from './normal-form.js';
export * from './text.js';
export * from './word-list.js';
export type { WordListFailure, WordListFailureCode } from './word-list-entries.js';
