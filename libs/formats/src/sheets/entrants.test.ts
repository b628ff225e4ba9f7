import { remarksOf } from '../tournament-file/testing/readings.js';
import { readEntrants } from './entrants.js';
import { workbookOf } from './testing/workbook.js';
import { writeCsv } from './write-csv.js';

const namesOf = (source) => (readEntrants(source) as any).entrants.map(({ name }) => name);

test.each<string | Uint8Array>([
  'name,club,rating,division,licence\nAyşe Işık,Moda,1234.5,B,007',
  'Katılımcılar\n\nSıra;LİSANS NO;Adı Soyadı;KULÜP;Reyting;Grup\n1;007; Ayşe\u00a0 Işık ;Moda;1.234,5;B',
  'Ad\tSoyad\tKulüp\tPuan\tKategori\tLisans\nAyşe\tIşık\tModa\t1234,5\tB\t007',
  workbookOf({
    A: [
      [undefined, 'ad', 'kulüp', 'rating', 'division', 'lisans'],
      [undefined, 'Ayşe Işık', 'Moda', 1234.5, 'B', '007'],
    ],
  }),
])('sheet %# gives the same entrant', (source) => {
  expect(readEntrants(source)).toMatchObject({
    entrants: [{ name: 'Ayşe Işık', club: 'Moda', rating: 1234.5, division: 'B', licence: '007' }],
    warnings: [],
  });
});

test('a rating of 1.850 can only be 1850', () => {
  expect(readEntrants('ad;reyting\nAli;1.850')).toMatchObject({ entrants: [{ rating: 1850 }] });
});

test('a pasted list needs no header', () => {
  expect(namesOf('1. Ali Öz\n\n2) Işık, Ayşe\n- Can')).toEqual(['Ali Öz', 'Işık, Ayşe', 'Can']);
  expect(namesOf('Ad\nIşık, Ayşe')).toEqual(['Işık, Ayşe']);
});

test.each([
  ['Ali\tModa\nCan\tPera', ['1 missing-columns']],
  ['Ali,1500', ['1 missing-columns']],
  ['ad,reyting\n,1500\nCan,iyi', ['2 empty-cell', '3 wrong-value']],
  [
    'Ayşe Işık\nAli Öz\nAyşe Işık\nALI OZ\nÖz, Ali',
    ['3 same-name', '4 similar-name', '5 same-name'],
  ],
  ['sıra,ad,reyting\n1,Ali,1500\nToplam,,1500', ['3 not-an-entrant']],
  ['ad,lisans\nAli,7\nCan,7\nEce,\nGül,', ['3 same-licence']],
])('%j is named as %j', (text, remarks) => {
  expect(remarksOf(readEntrants(text))).toEqual(remarks);
});

test.each([',', ';'] as const)(
  'with %s, formulas stay text and read back the same',
  (separator) => {
    const names = [
      '=1+1',
      '+90',
      '-Ali',
      '@ali',
      "'=1",
      "'t Hart",
      'Öz, "Ali"; Can',
      'Ali;=1',
      'Ali, "@x',
      "Ali;'=1",
    ];
    const csv = writeCsv([['name', 'rating'], ...names.map((name) => [name, 1500.5])], separator);
    expect(csv).toMatch(/^\uFEFFname.rating\r\n'=1\+1/);
    expect(csv).not.toMatch(/(^|[,;])[" ]*[=+\-@]/m);
    expect(readEntrants(csv)).toMatchObject({
      entrants: names.map((name) => ({ name, rating: 1500.5 })),
    });
  },
);

test("a spreadsheet's number formats and totals change no entrant", () => {
  expect(readEntrants('ad;reyting;lisans\nAli;1,85E+03;1.001\nTOPLAM;1850;')).toMatchObject({
    entrants: [{ name: 'Ali', rating: 1850, licence: '1001' }],
    warnings: [{ line: 3, code: 'not-an-entrant' }],
  });
});

test.each([
  '"Zaman damgası","Adınız Soyadınız","Kulübünüz (varsa)"\n"2026/03/04 10:15:00 ÖÖ GMT+3","Ayşe Işık","Moda"',
  'Zaman damgası;Adınız;Soyadınız;Kulüp adı\n04.03.2026 10:15:00;Ayşe;Işık;Moda',
  'Timestamp,Your name *,Club\n3/4/2026 10:15:00,Ayşe Işık,Moda',
  'Velinin adı soyadı,Öğrencinin Adı ve Soyadı,Okul adı,Okul / Kulüp\nAli Işık,Ayşe Işık,Lise,Moda',
  '"1. Adınız-soyadınız\nKimlikteki gibi",Kulüp / Club\nAyşe Işık,Moda',
  'Zaman damgası,Puan,Lütfen adınızı yazınız,Soyadınızı giriniz,Kulüp\n1,0 / 5,Ayşe,Işık,Moda',
  'ID,Başlangıç saati,Tamamlama saati,E-posta,Ad,Adınız Soyadınız,Kulüp\n1,,,anonymous,,Ayşe Işık,Moda',
  'Adınız Soyadınız,Kulüp,Reytinginiz,Lisans numaranız\nAyşe Işık,Moda,Bilmiyorum,YOK',
])('the answers to form %# give the entrant', (text) => {
  expect(readEntrants(text)).toEqual({
    ok: true,
    entrants: [{ line: expect.any(Number), name: 'Ayşe Işık', club: 'Moda' }],
    warnings: [],
  });
});

test.each<string | Uint8Array>([
  '1.Ali Kaya\n2 - Can Öz',
  '1.\tAli Kaya\n2)\tCan Öz',
  '1\tAli Kaya\n2\tCan Öz',
  '(1) Ali Kaya\n2-) Can Öz',
  '1 Ali Kaya\n#2 Can Öz',
  '1.\u2060 \u2060Ali Kaya\n2\uFE0F\u20E3 Can Öz',
  '•\tAli Kaya\n– Can Öz',
  'Ad Soyad\n1. Ali Kaya\n2) Can Öz',
  workbookOf({
    A: [
      [1, 'Ali Kaya'],
      [2, 'Can Öz'],
    ],
  }),
])('the marks of list %# are no part of a name', (source) => {
  expect(namesOf(source)).toEqual(['Ali Kaya', 'Can Öz']);
});

test('the words above a numbered list, and its empty places, are named and left out', () => {
  const text = 'Cumartesi, 14:00, Moda\n\n1. Ali Kaya\n2.';
  expect(namesOf(text)).toEqual(['Ali Kaya']);
  expect(remarksOf(readEntrants(text))).toEqual(['1 not-an-entrant', '4 not-an-entrant']);
});

test.each<[string, string, string | number]>([
  ['Şehir', 'Doğum yılı', 2012],
  ['İl', 'Doğum Yılınız', '2.012'],
  ['Yaşadığınız şehir', 'Doğum tarihiniz (gg.aa.yyyy)', '04.03.2012'],
  ['Hangi şehirden katılıyorsunuz?', 'D. Tarihi', 40_972],
  ['City', 'Date of birth', '03/04/2012'],
  ['Your city', 'Birth year', '2012-03-04'],
])('"%s" is the city, and "%s" with %j the birth year', (city, born, value) => {
  const rows = [
    ['Ad', 'Doğum yeri', city, born],
    ['Ali', 'Van', 'İzmir', value],
  ];
  expect(readEntrants(workbookOf({ A: rows }))).toMatchObject({
    entrants: [{ city: 'İzmir', birthYear: 2012 }],
    warnings: [],
  });
});

test('a birth year that cannot be read is named, and keeps nobody out', () => {
  const reading = readEntrants('ad;doğum tarihi;doğum yılı\nAli;04.03.12\nCan;12\nEce;-');
  expect(remarksOf(reading)).toEqual(['2 value-left-out', '3 value-left-out']);
  expect((reading as any).entrants.map(({ birthYear }) => birthYear)).toEqual(
    Array(3).fill(undefined),
  );
});
