import { zipOf } from '@istaka/formats/testing';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runPair, runStandings } from './testing/run-tournament-command.js';

const folder = mkdtempSync(join(tmpdir(), 'istaka-tournament-'));
afterAll(() => rmSync(folder, { recursive: true }));

function results(name: string, ...rows: string[]) {
  writeFileSync(join(folder, name), ['round,player1,score1,player2,score2', ...rows].join('\n'));
  return join(folder, name);
}
const three = results('three.csv', '1,Işık,300,Çağrı,420', '1,İpek,,,');

test('standings are numbered by first appearance, and played leaves out byes', async () => {
  const { status, out } = await runStandings(three, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    divisions: [
      {
        name: 'A',
        players: [
          {
            number: 2,
            name: 'Çağrı',
            rank: 1,
            wins: 1,
            spread: 120,
            played: { games: 1, wins: 1, spread: 120 },
          },
          { number: 3, rank: 2, wins: 1, spread: 50, played: { games: 0, wins: 0, spread: 0 } },
          { number: 1, rank: 3, wins: 0, spread: -120 },
        ],
      },
    ],
    warnings: [],
  });
});

test('standings print as a table, under the spread cap', async () => {
  expect((await runStandings(three, '--spread-cap', '100')).out.split('\n').slice(0, 3)).toEqual([
    'Division A',
    'Rank    Wins  Losses  Spread     No.  Name',
    '   1       1       0    +100       2  Çağrı',
  ]);
});

test('the next round has the starter first, and a new bye', async () => {
  const { status, out } = await runPair(three, '--system', 'swiss', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(out).divisions).toMatchObject([{ name: 'A', tables: [[2, 3]], bye: 1 }]);
  expect((await runPair(three)).out).toContain('Bye: Işık (1): lowest in the standings');
});

test('a round is paired around a missing result, with a warning', async () => {
  const { status, errors } = await runPair(results('slow.csv', '1,A,,B,', '1,C,1,D,2'));
  expect([status, errors]).toEqual([0, expect.stringContaining('paired without 1 of the results')]);
});

test('a round that cannot be paired exits 1, with the reason', async () => {
  expect(await runPair(results('two.csv', '1,A,1,B,2'), '--system', 'round-robin')).toMatchObject({
    status: 1,
    errors: expect.stringContaining('the round robin is complete'),
  });
});

test.each([runStandings, runPair])(
  'an unreadable file exits 2, with each line and cause',
  async (run) => {
    const file = results('broken.csv', '1,A,x,B,2', '1,C,1,D,');
    expect(await run(file, '--json')).toEqual({
      status: 2,
      out: '',
      errors: `${file}:2: "x" is not a possible score1\n${file}:3: score2 is empty`,
    });
  },
);

test('both commands read a zip of a tsh event, in Latin-1 if asked', async () => {
  const path = join(folder, 'event.zip');
  const a = Buffer.from('Þórður 1500+35 2; 400\nJosé 1400.5 1; 300', 'latin1');
  writeFileSync(path, zipOf({ 'a.t': a, 'b.t': 'Ali 0\nCan 0' }));
  for (const run of [runStandings, runPair]) {
    expect((await run(path, '--latin1')).out).toMatch(/Þórður.*Ali/s);
  }
});

test.each(['swiss', 'king-of-the-hill', 'round-robin', 'prize-race'])(
  '%s does not pair past --rounds',
  async (system) => {
    const { status, out, errors } = await runPair(
      three,
      '--system',
      system,
      '--rounds',
      '1',
      '--json',
    );
    expect([status, errors]).toEqual([1, expect.stringContaining('round 1 is paired already')]);
    expect(JSON.parse(out).divisions).toEqual([
      { name: 'A', tables: [], bye: null, error: 'no-round-left' },
    ]);
    expect((await runPair(three, '--system', system, '--rounds', '2')).status).toBe(0);
  },
);

describe('a prize race', () => {
  const games = ['1,A,700,B,300', '1,C,400,D,390', '2,A,700,C,300', '2,B,400,D,390'];
  const race = (...args: string[]) =>
    runPair(results('race.csv', ...games), '--system', 'prize-race', ...args);

  test('gives its reasons and the chances', async () => {
    const { out } = await race('--rounds', '3', '--prizes', '2');
    expect(out).toContain('Table 1: A (1) is sure of place 1, and nobody outside the race is left');
    expect(out).toContain(' 100.0% 100.0%  A (1): sure of place 1');
    const [division] = JSON.parse(
      (await race('--rounds', '3', '--prizes', '1', '--json')).out,
    ).divisions;
    expect(division.race).toMatchObject({
      prizes: 1,
      roundsLeft: 1,
      chances: [{ number: 1, first: 1 }, ...Array(3).fill({ status: 'out' })],
      reasons: [{ table: 1, code: 'gibson', place: 1 }],
    });
  });

  test('needs the number of rounds, within its limit', async () => {
    const usage = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    await expect(race()).rejects.toThrow('prize-race needs --rounds');
    await expect(race('--rounds', '201')).rejects.toThrow('at most 200 rounds');
    usage.mockRestore();
  });

  test('needs tables of two', async () => {
    expect(await race('--rounds', '3', '--table-size', '4')).toMatchObject({
      status: 1,
      errors: expect.stringContaining('a prize race needs tables of two'),
    });
  });
});

test('both commands follow the rules and the playoff of our own export', async () => {
  const path = join(folder, 'own.csv');
  const header = 'round,player1,score1,player2,score2,playoffMatch,playoffSeed1,playoffSeed2';
  const write = (...rows: string[]) =>
    writeFileSync(
      path,
      [
        `${header},tieBreaks,spreadCap,plannedRounds,playoffPlayers,playoffBestOf`,
        ...rows.map((row) => `${row},spread,100,1,2,1`),
      ].join('\n'),
    );
  write('1,A,500,B,300,,1,2');
  expect(JSON.parse((await runPair(path, '--json')).out).divisions[0].tables).toEqual([[1, 2]]);
  write('1,A,500,B,300,,1,2', '2,A,300,B,301,final,1,2');
  expect(JSON.parse((await runStandings(path, '--json')).out).divisions[0].players).toMatchObject([
    { name: 'B', rank: 1, spread: -99 },
    { name: 'A', rank: 2 },
  ]);
  expect(await runPair(path)).toMatchObject({
    status: 1,
    errors: expect.stringContaining('the playoff is over'),
  });
});
