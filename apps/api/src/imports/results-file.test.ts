import { readResultsFile } from './results-file.js';

test('every row with an impossible day is named at once, and undated rows only once', () => {
  const rows = ['2090-01-01', '', '2020-01-01', '', '2089-01-01'].map(
    (day) => `${day},1,A,400,B,300`,
  );
  const file = Buffer.from(['date,round,player1,score1,player2,score2', ...rows].join('\n'));
  expect(readResultsFile(file, null, '2026-01-01')).toMatchObject({
    code: 'unreadable-file',
    problems: [
      { line: 2, code: 'future-date' },
      { line: 3, code: 'date-needed' },
      { line: 6, code: 'future-date' },
    ],
  });
});
