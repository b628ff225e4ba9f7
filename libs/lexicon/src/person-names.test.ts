import { SimilarNames, nameKey } from './person-names.js';

test.each([
  ['Ayşe Yılmaz', 'ayşe yılmaz'],
  ['Ayşe Yılmaz', 'AYŞE YILMAZ'],
  ['İpek Işık', 'ipek ışık'],
  ['İpek Işık', 'İpek Işık'.toLowerCase().replace(' i', ' ı')],
  ['Ayşe Yılmaz', '  Ayşe \u00a0 Yılmaz\u200b'],
  ['Çağrı İnönü', 'Çağrı İnönü'.normalize('NFD')],
  ['Kâmil Alî Ûmit', 'Kamil Ali Umit'],
  ['ALÎ', 'ali'],
  ['Ayşe Nur Yılmaz', 'YILMAZ,Ayşe Nur'],
  ["Sean O'Neil", 'Sean O’Neil'],
  ['Ísak', 'ísak'],
])('%s is the same name as %s', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

const isSimilar = (one: string, other: string) => {
  const names = new SimilarNames<string>();
  names.add(one, one);
  return names.like(other).length > 0;
};

test.each([
  ['Ayşe Yılmaz', 'Ayse Yilmaz'],
  ['Ali Kaya', 'ALI KAYA'],
  ['Ayşe Yılmaz', 'Ayşe Yılmas'],
  ['Ayşe Yılmaz', 'Ayşe Yılmazz'],
  ['Ayşe Yılmaz', 'yşe Yılmaz'],
  ['Ayşe Yılmaz', 'Ayşe Yımlaz'],
  ['Ayşe Yılmaz', 'Yılmaz Ayşe'],
  ['Ayşe Nur Ak', 'Ayşenur Ak'],
  ['M. Ali Öz', 'M.Ali Öz'],
  ['Öz', 'Oz'],
])('%s is only like %s', (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
  expect([isSimilar(one, other), isSimilar(other, one)]).toEqual([true, true]);
});

test.each([
  ['Ayşe Yılmaz', 'Ayşe Yıldız'],
  ['Ali Kaya', 'Li Kayas'],
  ['Can', 'Cen'],
  ['Oyuncu 11', 'Oyuncu 12'],
  ['Oyuncu 1', 'Oyuncu 11'],
  ['🙂', '🙃'],
])('%s is not like %s', (one, other) => {
  expect([isSimilar(one, other), isSimilar(other, one)]).toEqual([false, false]);
});
