// The versions of the word list.
export { LexiconList } from './lexicon-list.js';
export { lexicons } from './queries.js';
export { UploadLexicon } from './upload-lexicon.js';
