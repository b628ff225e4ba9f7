// Choosing and describing the rules of a game.
export { RulesFields } from './rules-fields.js';
export { useRuleFacts } from './use-rule-facts.js';
