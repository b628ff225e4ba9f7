import fc from 'fast-check';
import { readWordList } from './word-list.js';

const LOWER = 'çiçek\ndeniz\niğne\nılık\nışık\nkalın\nkedi\nsıra\n';
const UPPER = LOWER.toLocaleUpperCase('tr');
const WORDS = UPPER.trim().split('\n').sort(new Intl.Collator('tr').compare);

test.each([
  ['in lower case', LOWER],
  ['in upper case', UPPER],
  ['decomposed', UPPER.normalize('NFD')],
  ['from Windows, with stray spaces', `\uFEFF${LOWER.replaceAll('\n', ' \r\n\r\n\t')}`],
  ['from an old Mac', LOWER.replaceAll('\n', '\r')],
  ['with repeats', LOWER + LOWER],
  ['as an index', `\uFEFF${JSON.stringify(LOWER.split('\n').map((madde) => ({ madde })))}`],
])('a list %s gives the same words', (_, text) => {
  expect(readWordList(text)).toEqual({ ok: true, words: WORDS, dropped: [] });
});

test('each dropped entry is reported with its line and reason', () => {
  const entries = ['adet', 'Ankara', 'kâğıt', 'el yazısı', 'TDK', 'o', '-den', 'a'.repeat(16)];
  const dropped = [
    { entry: 'Ankara', line: 2, reason: 'capitalised' },
    { entry: 'el yazısı', line: 4, reason: 'several-words' },
    { entry: 'TDK', line: 5, reason: 'capitalised' },
    { entry: 'o', line: 6, reason: 'too-short' },
    { entry: '-den', line: 7, reason: 'not-turkish-letters' },
    { entry: 'a'.repeat(16), line: 8, reason: 'too-long' },
  ];
  const index = `[${entries.map((madde) => JSON.stringify({ madde, x: ['],'] })).join(',\n')}]`;
  for (const text of [entries.join('\n'), index]) {
    expect(readWordList(text)).toEqual({ ok: true, words: ['ADET', 'KAĞIT'], dropped });
  }
});

test.each([
  ['kelimeler', 'not-upper-case'],
  ['Kelime listesi', 'several-words'],
  ['[Kelimeler]', 'not-turkish-letters'],
])('the title %j does not make proper nouns of an upper-case list', (entry, reason) => {
  const dropped = [{ entry, line: 1, reason }];
  expect(readWordList(`${entry}\n${UPPER}`)).toEqual({ ok: true, words: WORDS, dropped });
});

test('abbreviations do not make a short list an upper-case one', () => {
  expect(readWordList('adet\nTDK\nTBMM')).toMatchObject({ words: ['ADET'] });
});

test('a short list may happen to have no İ, or no ı', () => {
  expect(readWordList('IŞIK\nAÇIKGÖZ\nKIR')).toMatchObject({ ok: true });
  expect(readWordList(`${'İ'.toLowerCase()}ğne\nkitap`)).toMatchObject({
    words: ['İĞNE', 'KİTAP'],
  });
});

test.each([
  ['upper-cased by English rules', LOWER.toUpperCase(), 'wrong-casing', 1],
  ['lower-cased by English rules', UPPER.toLowerCase(), 'wrong-casing', 4],
  ['saved as UTF-8 twice', Buffer.from(LOWER).toString('latin1'), 'garbled-letters', 1],
  ['read as Windows-1252 and saved', 'ADET\nIÞIK\nÝÐNE', 'garbled-letters', 2],
  ['with its letters replaced', 'adet\n\uFFFD\uFFFD\uFFFDk', 'garbled-letters', 2],
  ['that is binary', 'PK\x03\x04\0\0', 'not-text', 1],
  ['that is empty', ' \n', 'no-words', 1],
  ['with a second column', '\nadet;1\nev;2', 'no-words', 2],
  ['cut short', '[{"madde":"adet"},\n{"madde":"e', 'bad-json', 2],
  ['with a stray comma', '[\n{"madde":"adet"},\n{"madde":"ev"},\n]', 'bad-json', 4],
  ['of other JSON', '{"madde":"adet"}', 'not-an-index', 1],
  ['with an item of another shape', '[{"madde":"adet"},\nnull]', 'not-an-index', 2],
])('a list %s is refused, with its line', (_, text, code, line) => {
  expect(readWordList(text)).toEqual({ ok: false, code, line, message: expect.any(String) });
});

test('any text gives playable words or a refusal on one of its lines', () => {
  const unit = fc.constantFrom(...'[]{}",:\\ \nİıâ', '"madde"', '{"madde":"ev"}', 'ev', 'AT');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const list = readWordList(text);
      if (list.ok) expect(list.words.join(' ')).toMatch(/^[AEIİTV]{2,15}( [AEIİTV]{2,15})*$/);
      else expect(text.split('\n')[list.line - 1]).toBeDefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['lines', '\r\n', 'ev\r\n', 2_000_000],
  ['items', '[\n', '{},\n', 500_000],
])('a list with too many %s is refused at the first one too many', (_, start, entry, limit) => {
  expect(readWordList(start + entry.repeat(limit + 1))).toMatchObject({
    code: 'too-many-words',
    line: limit + 2,
  });
});
