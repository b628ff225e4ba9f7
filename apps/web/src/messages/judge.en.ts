import type { Translation } from '../i18n/locales.js';
import type tr from './judge.tr.js';

export default {
  title: 'Word judge',
  words: 'Words',
  hint: 'Type every challenged word, with spaces between. They get one verdict.',
  tooMany: 'At most {count, number} words.',
  submit: 'Judge',
  valid: 'Valid',
  invalid: 'Not valid',
  listed:
    '{count, plural, one {The word is in this list.} other {All the words are in this list.}}',
  unlisted:
    '{count, plural, one {The word is not in this list.} other {At least one of the words is not in this list.}}',
  list: 'List: {hash}',
  lists: 'Which list is used?',
  again: 'Next challenge',
} satisfies Translation<typeof tr>;
