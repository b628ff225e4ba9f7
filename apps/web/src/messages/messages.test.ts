import { PROBLEM_CODES } from '@istaka/contracts';
import { createTranslator } from 'next-intl';
import format from 'use-intl/format-message/format-only';
import { divisionTitle } from '../features/tournaments/division-title.js';
import { compiled } from '../i18n/compiled.js';
import * as en from './en.js';
import * as tr from './tr.js';

function flatten(messages: object, prefix = ''): [string, string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const formatters = {
  getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
  getNumberFormat: (...args) => new Intl.NumberFormat(...args),
  getPluralRules: (...args) => new Intl.PluralRules(...args),
};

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
    const given = Object.fromEntries([...values, ...tags]);
    const t = createTranslator({ locale, messages: { text }, timeZone: 'UTC', onError });
    // The site has no parser, and words a message from its compiled form.
    const worded = format(key, compiled({ text }).text, given, { locale, formatters } as any);
    if (worded !== t.markup('text', given)) faults.push(`${key}: compiled, it reads ${worded}`);
    // Turkish suffixes follow an apostrophe, and ICU takes a straight one before { or < as a quote.
    if (/'[{<}]/.test(text)) faults.push(`${key}: write the apostrophe as ’`);
  }
  expect(faults).toEqual([]);
});

/** Explains the deal to whoever opens "how it works". */
const EXPLANATION = 'verifier.how.';

test.each([
  ['tr', tr, /tohum|taahhü|entropi/i],
  // A playoff's seeds are another thing.
  ['en', en, /the seed\b|seed reveal|commitment|entropy/i],
] as const)('in %s, only "how it works" speaks of seeds and commitments', (_, messages, jargon) => {
  const found = flatten(messages).filter(([, text]) => jargon.test(text));
  expect(found.map(([key]) => key)).toEqual([`${EXPLANATION}text`]);
});

test('no message has a word that Turkish players do not use', () => {
  const banned = /^Başvurular$|tepenin kralı|yenilgi|hükmen yenik|havuz|çekiliş|içe aktar|\bskor/i;
  const found = flatten(tr).filter(([, text]) => banned.test(text.replaceAll('İ', 'i')));
  expect(found).toEqual([]);
  expect(tr.players.rivals.short).toEqual({ wins: 'G', ties: 'B', losses: 'M' });
});

test.each([
  ['A', 'A Grubu', 'Division A'],
  ['b', 'B Grubu', 'Division B'],
  ['Ç2', 'Ç2 Grubu', 'Division Ç2'],
  ['2', '2. Grup', 'Division 2'],
  ['A Grubu', 'A Grubu', 'A Grubu'],
  ['Gençler', 'Gençler', 'Gençler'],
])('the division %s is called %s', (name, ...titles) => {
  const shown = [tr, en].map(({ tournaments }) =>
    divisionTitle(name, createTranslator({ locale: 'tr', messages: tournaments.divisionTitles })),
  );
  expect(shown).toEqual(titles);
});
