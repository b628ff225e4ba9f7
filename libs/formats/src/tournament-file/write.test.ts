import { DEFAULT_SCORING_RULES } from '@istaka/tournament';
import { divisionOf, playRounds, roundFrom, withdraw } from '@istaka/tournament/testing';
import { TOURNAMENT_FORMATS } from './file.js';
import { figuresOf, fileOf } from './testing/readings.js';
import { writeTournamentFile } from './write.js';

const eventOf = (...divisions) => ({ name: 'Kış Kupası', date: '2026-03-04', divisions });
const named = (division, names) => ({
  ...division,
  entrants: division.entrants.map((entrant, at) => ({
    ...entrant,
    name: names[at] ?? entrant.name,
  })),
});

function roundTrip(division, format, rules = DEFAULT_SCORING_RULES) {
  const writing = writeTournamentFile(eventOf(division), format, { rules });
  if (!writing.ok) throw new Error(writing.code);
  const [back] = fileOf(Buffer.from(writing.text)).divisions;
  const same = String(figuresOf(back)) === String(figuresOf(division, rules));
  return { back, same, losses: writing.losses };
}

const oneTable = (...seats) => divisionOf('AB', { tables: [{ seats }], unplayed: [] });
const game = divisionOf('AB', 'A400 B300');

describe.each(TOURNAMENT_FORMATS)('%s', (format) => {
  test.each([2, 7, 120])('an event of %i comes back with its standings and names', (size) => {
    const names = ['Çağrı Işıkgöz-İğneci Şükrüoğlu', 'Takım 1 2026', '=1+1', 'Öz, Ali'];
    const division = named(playRounds(divisionOf(size), 5, { system: 'swiss' }, size), names);
    expect(roundTrip(division, format)).toMatchObject({ same: true, losses: [] });
  });

  test('the starter comes back first', () => {
    const { back } = roundTrip(divisionOf('AB', 'B300 A400'), format);
    expect(back.rounds[0].tables[0].seats.map(({ score }) => score)).toEqual([300, 400]);
  });

  test.each(
    [
      [
        'ties, negative scores and missed rounds',
        [],
        divisionOf('ABCD', 'A-5 B-20', 'A-7 C-7', 'B0 A9'),
      ],
      ['a forfeit', [], oneTable({ player: 'A', forfeited: true }, { player: 'B' })],
      [
        'a ruling',
        ['tsh'],
        oneTable({ player: 'A', score: 9, place: 2 }, { player: 'B', score: 1, place: 1 }),
      ],
      ['a withdrawal', ['tou'], withdraw(game, 'A')],
      [
        'a penalty',
        ['tou'],
        divisionOf('AB', { ...roundFrom('A4 B3'), penalties: [{ player: 'A', spread: -9 }] }),
      ],
      ['a bye of 75', ['tou'], divisionOf('A', 'A'), { bye: { wins: 1, spread: 75 } }],
      ['half a bye', ['tsh'], divisionOf('A', 'A'), { bye: { wins: 0.5, spread: 0 } }],
      ['a spread cap', TOURNAMENT_FORMATS, game, { spreadCap: 50 }],
      ['two people of one name', ['csv'], named(game, ['Ali', 'Ali'])],
      ['names that look like syntax', ['tsh', 'tou'], named(game, ['#A; B', '*C'])],
    ].map(([name, lostIn, division, rules = {}]) => ({ name, lostIn, division, rules }) as any),
  )('$name: kept, or reported as lost', ({ lostIn, division, rules }) => {
    const { same, losses } = roundTrip(division, format, { ...DEFAULT_SCORING_RULES, ...rules });
    expect([same, losses.length]).toEqual(lostIn.includes(format) ? [false, 1] : [true, 0]);
  });
});

test('tables of three and four go into CSV alone', () => {
  const division = playRounds(divisionOf(10), 3, { system: 'swiss', tableSize: 4 });
  expect(roundTrip(division, 'csv').same).toBe(true);
  for (const format of ['tsh', 'tou'] as const) {
    expect(writeTournamentFile(eventOf(division), format)).toMatchObject({ code: 'large-table' });
  }
});

test.each([
  ['tsh', eventOf(game, game), 'several-divisions'],
  ['tou', { divisions: [game] }, 'date-needed'],
  ['tou', eventOf(divisionOf('AB', 'A B')), 'results-missing'],
  ['tou', eventOf(divisionOf('AB', 'A1000 B1')), 'score-out-of-range'],
] as const)('%s refuses what it cannot hold (%#)', (format, file, code) => {
  expect(writeTournamentFile(file, format)).toMatchObject({ ok: false, code });
});

test('the fields of a .TOU stand in columns, however long a name or a number is', () => {
  const played = playRounds(divisionOf(120), 2, { system: 'swiss' });
  const division = named(played, ['Çağrı Işıkgöz-İğneci Şükrüoğlu']);
  const { text } = writeTournamentFile(eventOf(division), 'tou') as any;
  const endsOf = (row) => [...row.matchAll(/\d(?= |$)/g)].slice(-4).map(({ index }) => index);
  const rows = text.split('\r\n').slice(3, -2);
  expect([...new Set(rows.map((row) => endsOf(row).join()))]).toEqual(['34,39,44,49']);
});
