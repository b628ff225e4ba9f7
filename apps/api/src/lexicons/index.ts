// Word lists and their versions.
export { requestAmendment } from './amend-lexicons.js';
export { JudgeWords } from './judge-words.js';
export { Lexicons } from './lexicons.js';
export { LexiconsModule } from './lexicons.module.js';
export { StoreDefaultLexicon } from './store-default-lexicon.js';
export { hasUploadedLists, hasVersionOlderThan } from './versions.js';
export { WORD_RULINGS, type WordRuling } from './word-rulings.js';
