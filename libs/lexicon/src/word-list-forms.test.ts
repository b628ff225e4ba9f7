import fc from 'fast-check';
import { readWordList, reportOnWordList } from './word-list.js';

const ENTRIES = ['çiçek', 'ev', 'gelmek', 'ışık', 'mahkûm'];
const WORDS = ['ÇİÇEK', 'EV', 'GELMEK', 'IŞIK', 'MAHKUM'];
const lines = (write: (word: string, at: number) => string) => ENTRIES.map(write).join('\n');

describe.each<[string, string, string | null]>([
  ['hunspell, with numeric flags', lines((word) => `${word}/12,45`), 'affix-flags'],
  ['hunspell, with letters as flags', lines((word) => `${word}/Ab po:noun`), 'affix-flags'],
  ['hunspell, with fields after a tab', lines((word) => `${word}/7\tpo:noun`), 'affix-flags'],
  ['Zemberek', lines((word) => `${word} [P:Adj ; A:Voicing, Aorist_I]`), 'attributes'],
  ['words and counts', lines((word, at) => `${word}\t${at}`), 'other-columns'],
  ['ranks, words and counts', lines((word, at) => `${at}\t${word}\t1.234`), 'other-columns'],
  ['words and definitions', lines((word) => `${word}\tBir şey; iş, güç [1]`), 'other-columns'],
  ['words and synonyms', lines((word) => `${word}\tnesne`), 'other-columns'],
  ['definitions that open with a quote', lines((word) => `${word}\t"Şey" demek`), 'other-columns'],
  ['a Turkish spreadsheet', lines((word) => `${word};0,5;`), 'other-columns'],
  ['quoted cells', lines((word) => `"${word}","Bir ""şey"",\nnesne\nya da iş"`), 'other-columns'],
  ['a column after an empty one', lines((word) => `,${word},`), null],
  ['counts after a space', lines((word, at) => `${word} ${at}00`), 'number'],
  ['counts before the words', lines((word, at) => `   ${at} ${word}`), 'number'],
  ['numbered lines', lines((word, at) => `${at + 1}. ${word}`), 'number'],
  ['a JSON array', JSON.stringify(ENTRIES, null, 2), null],
  ['JSON objects', JSON.stringify(ENTRIES.map((word) => ({ count: 1, word }))), null],
])('%s', (_, text, kind) => {
  const annotated = kind ? [{ kind, count: 5, line: 1, entry: 'çiçek' }] : [];
  test.each([
    ['as it is', text],
    ['from Windows', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n\r\n`],
  ])('gives every word %s, and tells what it set aside', (_, saved) => {
    expect(reportOnWordList(saved)).toEqual({
      ok: true,
      words: WORDS,
      dropped: [],
      repeats: 0,
      annotated,
    });
  });
});

test('each line of a hunspell file is a word, a repeat, or dropped with its reason', () => {
  expect(reportOnWordList('6\n# Kökler\nabamsı\nAnkara/9\nev/A\nev/B\nacıma\nadsız')).toEqual({
    ok: true,
    words: ['ABAMSI', 'ACIMA', 'ADSIZ', 'EV'],
    repeats: 1,
    annotated: [{ kind: 'affix-flags', count: 2, line: 5, entry: 'ev' }],
    dropped: [
      { entry: '6', line: 1, reason: 'not-an-entry' },
      { entry: '# Kökler', line: 2, reason: 'not-an-entry' },
      { entry: 'Ankara', line: 4, reason: 'capitalised' },
    ],
  });
});

test('Zemberek’s names, abbreviations and signs are no words', () => {
  const text =
    ', [P:Punc]\n[ [P:Punc]\nada\nkm [P:Abbrv]\nmars [A:NoVoicing; P:Noun, Prop]\nalmak [A:Aorist_I]';
  expect(readWordList(text)).toMatchObject({
    words: ['ADA', 'ALMAK'],
    dropped: [
      { line: 1 },
      { line: 2 },
      { entry: 'km', reason: 'marked-as-name' },
      { entry: 'mars', reason: 'marked-as-name' },
    ],
  });
});

test('neither of two rows of headings gives a word', () => {
  const text = `Liste,Sayım\nkelime,adet\n${lines((word) => `${word},12`)}`;
  expect(readWordList(text)).toMatchObject({ words: WORDS, dropped: [{ line: 1 }, { line: 2 }] });
});

test('a few annotated lines among bare ones keep their words', () => {
  const text = `${ENTRIES.join('\n')}\nat/3\nsu [P:Noun]\nok\t7`;
  expect(readWordList(text)).toMatchObject({ words: ['AT', ...WORDS, 'OK', 'SU'], dropped: [] });
});

test.each(['ve/veya', 'formül 1', '3 boyutlu', 'az söyle, çok dinle', 'ağaç, -cı', 'at [eski]'])(
  'in a plain list, %j is not cut down to a word',
  (entry) => {
    const list = readWordList(`${ENTRIES.join('\n')}\n${entry}`);
    expect(list).toMatchObject({ words: WORDS, dropped: [{ entry, line: 6 }] });
  },
);

test.each([
  ['kelime\tanlam', (word: string) => `${word}\tbir şey`],
  ['terim\tadet', (word: string) => `${word}\t12`],
  ['Tür;Sözcük', (word: string) => `isim;${word}`],
  ['#,WORD', (word: string) => `1,${word}`],
])('the headings %j and the title above them are no words', (headings, write) => {
  const dropped = [1, 2].map((line) => ({ line, reason: 'not-an-entry' }));
  expect(readWordList(`liste\n${headings}\n${lines(write)}`)).toMatchObject({
    words: WORDS,
    dropped,
  });
});

test.each(['madde\t12\nev\t3', 'madde\tDuyularla algılanabilen nesne\nev\tKonut'])(
  'a first row such as in %j is no heading',
  (text) => expect(readWordList(text)).toEqual({ ok: true, words: ['EV', 'MADDE'], dropped: [] }),
);

test('a definition does not stand in for a missing word, and lines are counted through it', () => {
  expect(readWordList('ev\t"Bir\nyapı"\n\tnesne\nat\tBir hayvan')).toEqual({
    ok: true,
    words: ['AT', 'EV'],
    dropped: [{ entry: 'nesne', line: 3, reason: 'not-an-entry' }],
  });
});

test.each([
  ['MAHKûM\nâLEM\nMİLLî', ['ALEM', 'MAHKUM', 'MİLLİ']],
  ['mahkÛm\nÂdem\nmillÎ', ['MAHKUM', 'MİLLİ']],
])('a circumflex that missed the change of case in %j loses no word', (text, words) => {
  expect(readWordList(text)).toMatchObject({ words });
  expect(readWordList(text.normalize('NFD'))).toMatchObject({ words });
});

test.each([
  ['of several words a line', '\nev, at\nsu, ok\nad, el', 'several-columns', 2],
  ['in three columns of words', 'ev\tat\tsu\nok\tad\tel', 'several-columns', 1],
  ['upper-cased from a to z only', 'DENIZ\nçIçEK\nışıK\nIğNE\nKEDI', 'wrong-casing', 2],
  ['lower-cased from A to Z only', 'kalin\nÇİÇek\niŞik\nkedİ\naĞ', 'wrong-casing', 3],
  ['saved as a web page', '<!DOCTYPE html>\n<body>\nhata\n</body>', 'web-page', 1],
  ['in JSON, with a number among its words', '["ev",\n12]', 'not-an-index', 2],
  ['of too many words in JSON', `[\n${'"ev",\n'.repeat(500_001)}`, 'too-many-words', 500_002],
])('a list %s is refused, with its line', (_, text, code, line) => {
  expect(readWordList(text)).toEqual({ ok: false, code, line, message: expect.any(String) });
});

test.each([' ', '\t', '"', '1', '/', '[', ',', ';P:', ' po:', 'a 1'])(
  'a line of %j a million times over costs only its own entry',
  (unit) => {
    for (const write of [(word: string) => word, (word: string) => `${word}\t1`]) {
      const list = readWordList(`${lines(write)}\nx${unit.repeat(1_000_000)}x`);
      expect(list).toMatchObject({ words: WORDS, dropped: [{ line: 6 }] });
    }
  },
);

test('no line of a text without quotes goes uncounted', () => {
  const unit = fc.constantFrom(...'\n\n\t/,;#1 ', 'ev', 'at', 'kelime', ' [P:Adj]');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      const list = reportOnWordList(text);
      if (!list.ok) return;
      const counted = list.words.length + list.repeats + list.dropped.length;
      const linesWith = (pattern: RegExp) => text.split('\n').filter((line) => pattern.test(line));
      expect(counted).toBeGreaterThanOrEqual(linesWith(/[^\s,;]/).length);
      expect(counted).toBeLessThanOrEqual(linesWith(/\S/).length);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
