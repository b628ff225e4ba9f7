import { PROBLEM_CODES } from '@istaka/contracts';
import { createTranslator } from 'next-intl';
import * as en from './en.js';
import * as tr from './tr.js';

function flatten(messages: object, prefix = ''): [string, string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const keysOf = (messages: object) =>
  flatten(messages)
    .map(([key]) => key)
    .sort();

test('both languages have the same messages', () => {
  expect(keysOf(en)).toEqual(keysOf(tr));
});

test('every problem that the API can answer with is worded', () => {
  expect(keysOf(tr.problems)).toEqual([...PROBLEM_CODES, 'offline'].sort());
});

test.each([
  ['tr', tr],
  ['en', en],
] as const)('every message in %s is well-formed', (locale, messages) => {
  const faults: string[] = [];
  for (const [key, text] of flatten(messages)) {
    const tags = [...text.matchAll(/<(\w+)>/g)].map(([, tag]) => [tag, (inner: string) => inner]);
    const values = [...text.matchAll(/\{\s*(\w+)\s*[,}]/g)].map(([, name]) => [name, 1]);
    const onError = (error: Error) => faults.push(`${key}: ${error.message}`);
    createTranslator({ locale, messages: { text }, timeZone: 'UTC', onError }).markup(
      'text',
      Object.fromEntries([...values, ...tags]),
    );
    // Turkish suffixes follow an apostrophe, and ICU takes a straight one before { or < as a quote.
    if (/'[{<}]/.test(text)) faults.push(`${key}: write the apostrophe as ’`);
  }
  expect(faults).toEqual([]);
});
