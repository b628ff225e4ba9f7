import { pairRound, seededRandom, standingsOf } from '@istaka/tournament';
import { divisionOf, playRounds } from '@istaka/tournament/testing';
import { readEntrants } from '../sheets/entrants.js';
import { workbookOf } from '../sheets/testing/workbook.js';
import { zipOf } from '../testing/zip.js';
import { readTournamentFile } from './read.js';
import { writeTournamentFile } from './write.js';

const PIECES = [
  ...'0129 \n\t;,"+-*#.İ@/<>',
  '00',
  '2-10',
  '99999',
  'Bye',
  '*M',
  'off',
  'p12',
  '1e9',
];
const file = { date: '2026-03-04', divisions: [playRounds(divisionOf(5), 3, { system: 'swiss' })] };
const textIn = (format) => (writeTournamentFile(file, format) as any).text;
const SHEET =
  '<worksheet><sheetData><row r="2"><c r="A2" t="inlineStr"><is><t>ad</t></is></c><c><v>1</v></c></row><row><c t="str"><v>Ali &amp; Can</v></c></row></sheetData></worksheet>';

function spoil(text: string, random: () => number) {
  const pick = (count) => Math.floor(random() * count);
  let spoiled = text;
  for (let edits = 1 + pick(3); edits > 0; edits--) {
    const at = pick(spoiled.length);
    spoiled = spoiled.slice(0, at) + PIECES[pick(PIECES.length)] + spoiled.slice(at + pick(4));
  }
  return spoiled;
}

function fuzz(read: (random: () => number) => any) {
  const random = seededRandom(4);
  const readings = Array.from({ length: 600 }, () => read(random));
  for (const reading of readings) {
    const remarks = reading.ok ? reading.warnings : reading.problems;
    expect(reading.ok || remarks.length > 0).toBe(true);
    expect(
      remarks.filter(({ line, message }) => !(line >= 1) || /undefined|NaN/.test(message)),
    ).toEqual([]);
    for (const division of reading.file?.divisions ?? []) {
      const standings = standingsOf(division);
      expect(standings.reduce((sum, { played }) => sum + played.spread, 0)).toBe(0);
      expect(standings.reduce((sum, { played }) => sum + 2 * played.wins - played.games, 0)).toBe(
        0,
      );
      const outcome = pairRound(division, { system: 'swiss', standingsAfter: 'latest' });
      expect(outcome.ok).toBe(standings.filter(({ rank }) => rank).length > 1);
    }
  }
  expect(new Set(readings.map(({ ok }) => ok)).size).toBe(2);
}

test.each([
  ['tsh', 'a.t'],
  ['tou', 'a.tou'],
  ['csv', 'a.csv'],
])('a spoiled %s file is refused with a line, or read as games that add up', (format, name) => {
  fuzz((random) => readTournamentFile(spoil(textIn(format), random), name));
});

test('a spoiled list of entrants is read, or refused with a line', () => {
  fuzz((random) => readEntrants(spoil('ad;kulüp;reyting\nAli;Moda;1.500\n"Öz; Can";;', random)));
});

test('so is a workbook with spoiled XML', () => {
  fuzz((random) =>
    readEntrants(workbookOf({ A: [] }, { 'xl/worksheets/sheet0.xml': spoil(SHEET, random) })),
  );
});

test('and one with spoiled bytes', () => {
  const bytes = workbookOf({ A: [['ad'], ['Ali']] });
  fuzz((random) => readEntrants(bytes.with(Math.floor(random() * bytes.length), random() * 256)));
});

test('and a zip of a tsh event with spoiled bytes', () => {
  const bytes = zipOf({ 'config.tsh': 'division a a.t', 'a.t': textIn('tsh') });
  fuzz((random) =>
    readTournamentFile(bytes.with(Math.floor(random() * bytes.length), random() * 256), 'a.zip'),
  );
});
