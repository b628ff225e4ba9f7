// Disputes, rulings and amended results, with what they do to ratings and standings.
export { CorrectionsModule } from './corrections.module.js';
export { concernedOf, type Concerned } from './disputes/concerned.js';
export { disputesConcerning } from './disputes/dispute-lookups.js';
export { ON_ERASED_TEXTS, eraseTextsOf } from './disputes/erase-dispute-texts.js';
export { FileDispute } from './disputes/file-dispute.js';
export { RuleOnDispute } from './disputes/rule-on-dispute.js';
export { RulingTrials } from './disputes/ruling-trials.js';
