import { readTournamentFile } from '../tournament-file/read.js';
import { figuresOf, fileOf, remarksOf } from '../tournament-file/testing/readings.js';
import { scanResults, type ResultRow } from './results.js';
import { workbookOf } from './testing/workbook.js';

const HEADER = 'date,round,player1,score1,player2,score2';
const CLEAN = `${HEADER}\n2026-03-04,1,Işık,412,Çağrı,-8\n2026-03-04,1,İpek,,,\n`;
const TURKISH =
  'Tarih;TUR;Oyuncu 1;Puan 1;OYUNCU_2;puan2\r\n04.03.2026;1;Işık;412,0;Çağrı;-8\r\n4.3.2026 10:30;1. tur;İpek;;;\r\n';
const WINDOWS_1254 = { ı: 0xfd, ş: 0xfe, ğ: 0xf0, İ: 0xdd };
const CELLS = [HEADER.split(','), [46085, 1, 'Işık', 412, 'Çağrı', -8], ['4 Mart 2026', 1, 'İpek']];

function rowsOf(source) {
  const rows: ResultRow[] = [];
  expect(scanResults(source, (row) => rows.push(row))).toMatchObject({ ok: true });
  return rows;
}

test('each row has its line, date, round, names and scores', () => {
  expect(rowsOf(CLEAN)).toMatchObject([
    {
      line: 2,
      date: '2026-03-04',
      round: 1,
      kind: 'game',
      names: ['Işık', 'Çağrı'],
      scores: [412, -8],
    },
    { line: 3, kind: 'bye', names: ['İpek'], scores: [] },
  ]);
});

test.each<[string, string | Uint8Array]>([
  ['Turkish Excel', Uint8Array.from(TURKISH, (c) => WINDOWS_1254[c] ?? c.charCodeAt(0))],
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['a sep line', `\uFEFFsep=;\r\n${TURKISH}`],
  ['a title and empty rows', `Kış Kupası, 1. tur;;\n;;;\n${TURKISH.replaceAll('\r\n', '\r;;\r')}`],
  ['stray spaces', CLEAN.replaceAll(',', '\u00a0, ')],
  ['decomposed letters', CLEAN.normalize('NFD')],
  ['a repeated header', `${CLEAN}${HEADER}\n`],
  ['a row of totals', `${CLEAN}Toplam,,,412,,-8\n`],
  ["a chat's fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ['a bye by name', CLEAN.replace('İpek,,,', 'İpek,0,BAY,0')],
  ['a workbook', workbookOf({ Notlar: [['Salon 2']], Sonuçlar: [['Kupa'], [], ...CELLS] })],
])('%s gives the same rows as a clean file', (_, source) => {
  const withoutLines = (rows) => rows.map((row) => ({ ...row, line: 0 }));
  expect(withoutLines(rowsOf(source))).toEqual(withoutLines(rowsOf(CLEAN)));
});

test.each([
  ['03/04/2026,1,A,400,B,300', 'ambiguous-date'],
  ['31.02.2026,1,A,400,B,300', 'wrong-value'],
  [',1,A,1.000,B,300', 'ambiguous-number'],
  [',1,A,4OO,B,300', 'wrong-value'],
  [',1,A,400.5,B,300', 'wrong-value'],
  [',1,#YOK,400,B,300', 'wrong-value'],
  [',0,A,400,B,300', 'wrong-value'],
  [',1,A,400,B,', 'empty-cell'],
  [',1,,400,B,300', 'empty-cell'],
  [',1,A,400,A,300', 'plays-twice'],
  [',1,Işık,400,B,300', 'plays-twice'],
  [',1,Öz, Ali,400,B,300', 'too-many-cells'],
  [',1,"A,400,B,300', 'broken-quotes'],
  [',201,A,400,B,300', 'too-many-rounds'],
])('%s refuses the whole file as %s, with its line', (row, code) => {
  const reading = readTournamentFile(CLEAN + row);
  expect([reading.ok, ...remarksOf(reading)]).toEqual([false, `4 ${code}`]);
});

test.each<[string | Uint8Array, string]>([
  ['', '1 empty-file'],
  [HEADER, '1 empty-file'],
  ['Kupa\nround,player1,player2\n1,A,B', '2 missing-columns'],
  [`${HEADER},tur`, '1 repeated-column'],
  [`${HEADER}\n,1,"A\nB",1,C,2\n,x,D,1,E,2`, '4 wrong-value'],
  [`${CLEAN}TOTAL,,,412,,`, '4 not-a-result'],
  [`${HEADER}\nTOTAL,,,0,,`, '1 empty-file'],
  [`${CLEAN},2,A,,B,`, '4 missing-result'],
  [`${CLEAN},2,A,400,,`, '4 bye-with-score'],
  [`${CLEAN},2,ISIK,400,B,300`, '4 similar-name'],
  [Uint8Array.of(0x89, 0x50, 0, 0), '1 not-text'],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), '1 old-workbook'],
  [workbookOf({ A: CELLS }).slice(0, 400), '1 broken-workbook'],
  [workbookOf({ A: CELLS, B: CELLS }), '1 other-sheet'],
])('case %# is named', (source, remark) => {
  expect(remarksOf(readTournamentFile(source))).toEqual([remark]);
});

test('a workbook that unpacks to more than the limit is refused', () => {
  const padded = { 'xl/sharedStrings.xml': ' '.repeat(51 * 2 ** 20) };
  expect(remarksOf(readTournamentFile(workbookOf({ A: CELLS }, padded)))).toEqual(['1 too-large']);
});

test('tables of three and four, divisions and events are kept apart', () => {
  const { divisions } = fileOf(
    'event,division,round,player1,score1,player2,score2,player3,score3\nK,X,1,A,300,B,200,C,100\nL,X,1,A,1,B,2,,',
  );
  expect(divisions.map(({ name }) => name)).toEqual(['K / X', 'L / X']);
  expect(figuresOf(divisions[0])).toEqual(['1 A 1-0 150', '2 B 0.5-0.5 0', '3 C 0-1 -150']);
});

test('a small file cannot name more rounds than can be held', () => {
  const rows = Array.from({ length: 3000 }, (_, at) => `D${at},200,A,1,B,2`);
  const text = ['division,round,player1,score1,player2,score2', ...rows].join('\n');
  expect(remarksOf(readTournamentFile(text))).toEqual(['2502 too-many-results']);
});

test('text in CDATA is text, in shared strings and in cells', () => {
  const cells = ['1', 'A & <B>', '400', 'Can', '300'].map(
    (text) => `<c t="inlineStr"><is><t><![CDATA[${text}]]></t></is></c>`,
  );
  const headings = HEADER.split(',').slice(1);
  const parts = {
    'xl/sharedStrings.xml': `<sst>${headings.map((text) => `<si><t><![CDATA[${text}]]></t></si>`).join('')}</sst>`,
    'xl/worksheets/sheet0.xml': `<sheetData><row>${headings.map((_, at) => `<c t="s"><v>${at}</v></c>`).join('')}</row><row>${cells.join('')}</row></sheetData>`,
  };
  expect(rowsOf(workbookOf({ A: [] }, parts))).toMatchObject([
    { names: ['A & <B>', 'Can'], scores: [400, 300] },
  ]);
});

describe('a history with dates and no rounds', () => {
  const history = (...rows) => ['tarih,oyuncu1,puan1,oyuncu2,puan2', ...rows].join('\n');
  const roundsOf = (text) =>
    fileOf(text).divisions[0].rounds.map(({ tables }) => tables.map(({ seats }) => seats[0].score));

  test('has rows without a round', () => {
    expect(rowsOf(history('04.03.2026,A,400,B,300'))).toMatchObject([
      { round: null, date: '2026-03-04' },
    ]);
  });

  test("is an event in which each day starts a round, and so does a player's next game", () => {
    const text = history(
      '11.03.2026,E,4,F,0',
      '04.03.2026,A,1,B,0',
      '04.03.2026,A,2,C,0',
      '04.03.2026,D,3,E,0',
    );
    expect(roundsOf(text)).toEqual([[1, 3], [2], [4]]);
    expect(remarksOf(readTournamentFile(text))).toEqual(['2 rounds-from-dates']);
  });

  test('of more days than a division has rounds shares rounds between days', () => {
    const rows = Array.from({ length: 300 }, (_, at) => `${45_000 + at},A${at % 2},1,B${at % 2},0`);
    expect(roundsOf(history(...rows))).toEqual(Array(150).fill([1, 1]));
  });

  test.each([
    [history('04.03.2026,A,400,A,300'), ['2 plays-self']],
    [history('04.03.2026,A,,B,'), ['2 no-scores', '2 rounds-from-dates']],
    [history('04.03.2026,A,400,B,300', ',A,400,B,300'), ['3 empty-cell']],
    [`${CLEAN}2026-03-05,,A,400,B,300`, ['4 empty-cell']],
    ['player1,score1,player2,score2\nA,400,B,300', ['1 missing-columns']],
  ])('%j is named as %j', (text, remarks) => {
    expect(remarksOf(readTournamentFile(text))).toEqual(remarks);
  });
});

test("the column's other dates tell whether the day comes first, if they agree", () => {
  const withDates = (...dates) =>
    [HEADER, ...dates.map((date, at) => `${date},${at + 1},A,4,B,3`)].join('\n');
  expect(rowsOf(withDates('03/04/2026', '15/04/2026'))[0].date).toBe('2026-04-03');
  expect(rowsOf(withDates('03/04/2026', '03/15/2026'))[0].date).toBe('2026-03-04');
  expect(
    remarksOf(readTournamentFile(withDates('03/04/2026', '15/04/2026', '03/15/2026'))),
  ).toEqual(['2 ambiguous-date']);
});
