// By way of dist, because tests load this file from src.
export const BUILT_LIST = new URL('../dist/default-lexicon.json', import.meta.url);
export const BUILT_COMMON_WORDS = new URL('../dist/common-words.json', import.meta.url);
