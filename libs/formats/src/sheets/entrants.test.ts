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
