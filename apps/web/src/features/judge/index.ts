// Looking words up in a lexicon.
export { JudgeForm } from './judge-form.js';
