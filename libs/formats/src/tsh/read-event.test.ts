import { zipOf } from '../testing/zip.js';
import { readTournamentFile } from '../tournament-file/read.js';
import { figuresOf, fileOf, remarksOf } from '../tournament-file/testing/readings.js';
import { lastDayOf } from './config.js';

const CONFIG = `# Kupa
division a a.t
division Gençler gençler.t
config event_name = "Kış \\"Kupası\\"";
config event_date = 'March 7-8, 2026'
`;
const DIVISIONS = {
  'a.t': 'Işık 1500 2; 400\nÇağrı 1400 1; 300',
  'gençler.t': 'İpek 0 2; 310\nGül 0 1; 320',
};
const EVENT = { 'config.tsh': CONFIG, ...DIVISIONS };
const renamed = (rename: (path: string) => string, files: object = EVENT) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [rename(path), text]));

test('a zip gives the name, the last day and every division of its config', () => {
  const { name, date, divisions } = fileOf(zipOf(EVENT));
  expect([name, date]).toEqual(['Kış "Kupası"', '2026-03-08']);
  expect(divisions.map((division) => [division.name, ...figuresOf(division)])).toEqual([
    ['A', '1 Işık 1-0 100', '2 Çağrı 0-1 -100'],
    ['Gençler', '1 Gül 1-0 10', '2 İpek 0-1 -10'],
  ]);
});

test.each([
  [
    'Finder',
    {
      ...renamed((path) => Buffer.from(`Kış/${path}`.normalize('NFD')).toString('latin1')),
      ...renamed((path) => `__MACOSX/Kış/._${path}`),
    },
  ],
  ['Windows', renamed((path) => `Kupa\\${path.replace('ç', '\x87').toUpperCase()}`)],
  ['an older tsh', renamed((path) => path.replace('config.tsh', 'tsh.config'))],
  ['tsh with its backups and pages', { ...EVENT, 'old/a.t': 'x', 'html/index.html': '<p>' }],
])('a zip as %s leaves it reads the same', (_, files) => {
  expect(readTournamentFile(zipOf(files), 'kupa.zip')).toEqual(readTournamentFile(zipOf(EVENT)));
});

test('without a config, each .t file is a division', () => {
  const { divisions } = fileOf(zipOf(renamed((path) => `kupa/${path}`, DIVISIONS)));
  expect(divisions.map(({ name }) => name)).toEqual(['A', 'gençler']);
});

test("the config's tfile_encoding is followed", () => {
  const zip = zipOf({
    'config.tsh': "division a a.t\nconfig tfile_encoding = 'isolatin1'",
    'a.t': Buffer.from('Sigurður 1500', 'latin1'),
  });
  expect(fileOf(zip).divisions[0].entrants[0].name).toBe('Sigurður');
});

test('a problem names the file that its line is in', () => {
  expect(
    readTournamentFile(zipOf({ ...EVENT, 'a.t': 'Ali 0 2; 400\nCan 0 1; 3OO' })),
  ).toMatchObject({
    problems: [{ line: 2, message: expect.stringMatching(/^a\.t: /), facts: { file: 'a.t' } }],
  });
});

const withLine = (line: string) => ({ ...EVENT, 'config.tsh': CONFIG + line });
const many = (count: number, ending: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.${ending}`, '']));

test.each([
  ['1 file-not-read', () => ({ ...EVENT, 'c.t': 'Ali 0' })],
  ['6 cap-not-applied', () => withLine('config standings_spread_cap = [200]')],
  ['6 file-missing', () => withLine('division c ../c.t')],
  ['6 repeated-division', () => withLine('division c a.t')],
  ['6 unknown-encoding', () => withLine("config tfile_encoding = 'koi8-r'")],
  ['1 no-divisions', () => ({ ...EVENT, 'config.tsh': '' })],
  ['1 no-tsh-event', () => ({ 'notlar.txt': '' })],
  ['1 several-events', () => ({ 'x/a.t': '', 'y/a.t': '' })],
  ['1 too-many-divisions', () => many(51, 't')],
  ['1 too-many-files', () => many(20_001, 'x')],
  ['1 too-large', () => ({ ...EVENT, 'a.t': new Uint8Array(11 * 2 ** 20) })],
])('a zip is named as %s', (remark, files) => {
  expect(remarksOf(readTournamentFile(zipOf(files()), 'kupa.zip'))).toEqual([remark]);
});

test('a zip that is cut short is refused', () => {
  expect(remarksOf(readTournamentFile(zipOf(EVENT).slice(0, 200), 'a.zip'))).toEqual([
    '1 broken-zip',
  ]);
});

test.each([
  ['2026-03-08', '2026-03-08'],
  ['7-8 Mart 2026', '2026-03-08'],
  ['07.03.2026 - 08.03.2026', '2026-03-08'],
  ['Saturday February 28th to Sunday March 1st, 2026', '2026-03-01'],
  ['14 Şubat 2026 Cumartesi', '2026-02-14'],
  ['03/04/2026', undefined],
  ['Spring 2026', undefined],
])('the event_date %j is %s', (text, day) => {
  expect(lastDayOf(text)).toBe(day);
});
