import fc from 'fast-check';
import { compareTurkish, searchKey, sortKey } from './collation.js';

test.each([
  [['ÇAM', 'IRK', 'İP', 'ZAR']],
  [['Can', 'cem', 'Çağla', 'Işıl', 'ilk', 'İpek', 'Oya', 'Öykü', 'Su', 'Şule', 'Ulaş', 'Ümit']],
  [['Pınar', 'Quinn', 'Rana', 'Veli', 'Wanda', 'Xavier', 'Yasin', 'Zoe', 'Анна', 'Борис', '李']],
  [['1. Masa', '2. Masa', 'Ali', 'Ali 2', 'Ali Can', 'Ali-Veli', 'Alican']],
  [['Ela', 'Émile', 'Emre', 'Kağan', 'Kâmil', 'Kaya', 'Oben', "O'Brien", 'Oda']],
])('%j is in alphabet order, by comparison and by key', (names) => {
  expect(names.toReversed().sort(compareTurkish)).toEqual(names);
  const keys = names.map(sortKey);
  expect([...new Set(keys.toReversed())].sort()).toEqual(keys);
});

test.each([
  ['isik', 'IŞIK'],
  ['ışık', 'IŞIK'],
  ['ışık'.normalize('NFD'), 'Işık'],
  ['  gul   cagri', 'GÜL\tÇAĞRI'],
  ['ipek', 'İPEK'],
  ['lukasz', 'Łukasz'],
  ["o'neil", 'O’Neil'],
  ['борис', 'БОРИС'],
  ['οδυσσευς', 'ΟΔΥΣΣΕΎΣ'],
])('searching for %j finds %j', (query, name) => {
  expect(searchKey(query)).toBe(searchKey(name));
});

test('names in other scripts keep keys of their own', () => {
  expect(['李明', '김민수', 'علي'].map(searchKey)).toEqual(['李明', '김민수', 'علي']);
});

test('PostgreSQL can store the keys of any text, and sorts them as JavaScript does', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(searchKey(`${text}\0\uD800`)).not.toMatch(/[\0\p{Cs}]/u);
      expect(sortKey(`${text}\0\uD800`)).toMatch(/^[ -~]*$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
