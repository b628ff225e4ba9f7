import { readGcg } from './gcg/read.js';
import { readEntrants } from './sheets/entrants.js';
import { workbookOf } from './sheets/testing/workbook.js';

const withSheet = (xml: string, strings = '<si><t>ad</t></si>') =>
  workbookOf(
    { A: [] },
    {
      'xl/worksheets/sheet0.xml': `<sheetData>${xml}</sheetData>`,
      'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    },
  );

test('a game file is refused at its 1,001st move', () => {
  const passes = (count: number) => `#player1 a A\n${'>a: - +0 0\n'.repeat(count)}`;
  expect(readGcg(passes(1000)).ok).toBe(true);
  expect(readGcg(passes(76_000))).toMatchObject({ code: 'too-many-moves', line: 1002 });
});

test('a move with an endless rack is refused', () => {
  expect(readGcg(`>a: ${'A'.repeat(5000)} - +0 0`)).toMatchObject({ code: 'unreadable-move' });
});

test.each([
  ['cells', () => withSheet(`<row>${'<c/>'.repeat(2_000_000)}</row>`)],
  ['texts', () => withSheet('', '<si/>'.repeat(1_000_001))],
])('a workbook with too many %s is refused', (what, workbook) => {
  expect(readEntrants(workbook())).toMatchObject({
    problems: [{ code: `too-many-workbook-${what}` }],
  });
});

test('a long shared string is never read as its beginning', () => {
  const entrantsOf = (name: string) => readEntrants(workbookOf({ A: [['ad'], [name]] }));
  expect(entrantsOf(`Ali${' '.repeat(5000)}Can`)).toMatchObject({
    entrants: [{ name: 'Ali Can' }],
  });
  expect(entrantsOf('Ali '.repeat(5000))).toMatchObject({ problems: [{ code: 'wrong-value' }] });
});

test('rows that are no entrants do not pile up as warnings', () => {
  expect(readEntrants(`ad\nAli\n${'---\n'.repeat(5000)}`)).toMatchObject({
    warnings: { length: 100 },
  });
});
