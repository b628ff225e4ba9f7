import { DEFAULT_SCORING_RULES, bracketOf, type ScoringRules } from '@istaka/tournament';
import { divisionOf, playRounds, roundFrom, withdraw } from '@istaka/tournament/testing';
import { TOURNAMENT_FORMATS } from './file.js';
import { readTournamentFile } from './read.js';
import { figuresOf, fileOf, remarksOf } from './testing/readings.js';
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
  const file = fileOf(Buffer.from(writing.text));
  const [back] = file.divisions;
  const same = String(figuresOf(back, file.rules)) === String(figuresOf(division, rules));
  return { back, same, losses: writing.losses };
}

const oneTable = (...seats) => divisionOf('AB', { tables: [{ seats }], unplayed: [] });
const inFinal = (round, more = {}) => ({
  ...(typeof round === 'string' ? roundFrom(round) : round),
  playoff: {
    seeds: ['A', 'B'],
    absent: [],
    overruled: [],
    matches: [{ name: 'final', players: ['A', 'B'], ...more }],
  },
});
const finalOf = (round) => divisionOf('ABC', 'A400 B300, C', inFinal(round));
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
      ['a spread cap', ['tsh', 'tou'], game, { spreadCap: 50 }],
      ['no tie-break', ['tsh', 'tou'], divisionOf('ABCD', 'A9 B1, C5 D4'), { tieBreaks: [] }],
      [
        'head-to-head',
        ['tsh', 'tou'],
        divisionOf('ABCD', 'A2 B1', 'B900 C1', 'D2 A1', 'D2 C1'),
        { tieBreaks: ['head-to-head'] },
      ],
      ['a playoff', ['tsh', 'tou'], finalOf('B301 A300'), { playoff: { players: 2, bestOf: 1 } }],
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

describe('our own CSV', () => {
  const rules: ScoringRules = {
    bye: { wins: 0.5, spread: 75 },
    forfeitWin: { wins: 1, spread: 100 },
    forfeitLoss: { wins: 0, spread: 0 },
    spreadCap: 150,
    tieBreaks: ['head-to-head', 'spread'],
    playoff: { players: 2, bestOf: 3, thirdPlace: false, whenLevel: 'seed', othersPlayOn: true },
  };
  const forfeit = { seats: [{ player: 'B' }, { player: 'A', forfeited: true }] };
  const played = divisionOf(
    'CBA',
    { ...roundFrom('A400 B300'), unplayed: [{ player: 'C', kind: 'bye', wins: 1, spread: 50 }] },
    inFinal('A500 B300', { annulled: true }),
    inFinal({ tables: [forfeit], unplayed: [] }),
    inFinal('A300 B301'),
    inFinal({ tables: [{ seats: [] }], unplayed: [] }),
  );
  const entrants = played.entrants.map((entrant, at) => {
    return { ...entrant, rating: 1500 + at, club: ['Moda; "A"', '=Van', undefined][at] };
  });
  const division = { ...played, entrants };
  const csvOf = (separator: ',' | ';' = ',') =>
    (writeTournamentFile(eventOf(division), 'csv', { rules, separator }) as any).text as string;

  test.each([',', ';'] as const)(
    'holds the rules, the entrants and the playoff (%s)',
    (separator) => {
      const file = fileOf(csvOf(separator));
      const back = file.divisions[0]!;
      expect(file).toMatchObject({ rules, plannedRounds: 1 });
      expect(back.entrants).toEqual(
        entrants.map((entrant, at) => ({ ...entrant, id: `${3 - at}` })),
      );
      expect(figuresOf(back, file.rules)).toEqual(figuresOf(division, rules));
      expect(bracketOf(back, rules)).toMatchObject({
        champion: '2',
        matches: [{ games: [{ round: 3 }, { round: 4 }] }],
      });
      expect(writeTournamentFile(file, 'csv', { separator })).toEqual({
        ok: true,
        text: csvOf(separator),
        losses: [],
      });
    },
  );

  test('gives the same standings once its rows are sorted', () => {
    const [header, ...rows] = csvOf().trim().split('\r\n');
    const file = fileOf([header, ...rows.toReversed()].join('\n'));
    expect(figuresOf(file.divisions[0], file.rules)).toEqual(figuresOf(division, rules));
  });

  test.each([
    ['head-to-head spread', 'luck', '2 wrong-value'],
    [',150,', ',151,', '3 rows-disagree'],
    [',1502,', ',1600,', '4 rows-disagree'],
    [/,1,2,3,no/g, ',2,2,3,no', '4 match-before-playoff'],
    [/,playoffSeed\d/g, ',other', '4 wrong-seeds'],
    ['forfeit-win,1,final', 'forfeit-win,1,', '6 wrong-match'],
  ])('with %s changed to %s is refused', (from, to, remark) => {
    const changed = csvOf().replace(from, to);
    expect(remarksOf(readTournamentFile(changed, 'a.csv'))).toContain(remark);
  });

  test('is the only sheet whose further columns are read', () => {
    const file = fileOf('round,player1,score1,player2,score2,rating1,spreadCap\n1,A,9,B,1,high,5');
    expect([file.rules, file.divisions[0]!.entrants[0]]).toEqual([
      undefined,
      { id: '1', name: 'A' },
    ]);
  });

  test.each(['tsh', 'tou'] as const)('has what a %s file says that it loses', (format) => {
    const { losses } = writeTournamentFile(eventOf(division), format, { rules }) as any;
    expect(losses).toEqual(
      expect.arrayContaining(['spread-cap', 'tie-breaks', 'playoff', 'clubs']),
    );
  });
});
