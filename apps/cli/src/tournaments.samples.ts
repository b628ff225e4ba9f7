import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { readTournamentFile, scanResults, writeTournamentFile } from '@istaka/formats';
import { standingsOf } from '@istaka/tournament';
import { runPair, runStandings } from './testing/run-tournament-command.js';

const folder = resolve(__dirname, '../../../../shared/samples/tournaments');
const files = readdirSync(folder).filter((name) => /\.(t|tou)$/.test(name));

async function standingsJson(name: string) {
  const { status, out } = await runStandings(resolve(folder, name), '--json');
  expect(status).toBe(0);
  return JSON.parse(out);
}

function expectedIn(table: string): [string, string[]][] {
  const [, ...rows] = readFileSync(resolve(folder, table), 'utf8').trim().split(/\r?\n/);
  const names = new Set(rows.map((row) => row.split('\t')[0]));
  return [...names].map((name) => [name, rows.filter((row) => row.startsWith(`${name}\t`)).sort()]);
}

const rowsOf = ({ divisions }, cellsOf) =>
  divisions.flatMap(({ name, players }) => players.map((p) => cellsOf(p, name).join('\t'))).sort();

test.each(expectedIn('expected-tou.tsv'))('%s gives every expected figure', async (file, rows) => {
  const cells = ({ number, played }, name) => [file, name, number, played.wins, played.spread];
  expect(rowsOf(await standingsJson(file), cells)).toEqual(rows);
});

test.each(expectedIn('expected-t.tsv'))('%s gives every expected figure', async (file, rows) => {
  const cells = ({ number, rank, wins, spread }) => [file, number, rank, wins, spread];
  expect(rowsOf(await standingsJson(file), cells)).toEqual(rows);
});

const PROBLEMS = {
  'messy-bye-as-player.tou': ['bye-as-player', 'zero-score'],
  'messy-flag-contradicts-score.tou': ['flag-contradicts-score', 'flag-overrules-score'],
  'messy-missing-values.t': ['missing-values', 'zero-score'],
  'messy-negative-score.tou': ['closed-up-rows', 'negative-score', 'short-row'],
  'messy-placeholder-scores.tou': ['placeholder-scores'],
  'messy-short-rows.tou': ['closed-up-rows', 'short-row'],
};

function fileOf(source: Uint8Array | string) {
  const reading = readTournamentFile(source);
  if (!reading.ok) throw new Error(reading.problems[0].message);
  return reading.file;
}

const figuresOf = ({ divisions }) =>
  divisions.map((division) =>
    standingsOf(division)
      .map(({ name, rank, wins, losses, spread, played }) =>
        JSON.stringify([name, rank, wins, losses, spread, played]),
      )
      .sort(),
  );

describe.each(files)('%s', (name) => {
  test('its problems are named, and a clean file has none', async () => {
    const { warnings } = await standingsJson(name);
    expect([...new Set(warnings.map(({ code }) => code))].sort()).toEqual(PROBLEMS[name] ?? []);
  });

  test.each([name.endsWith('.t') ? 'tsh' : 'tou', 'csv'] as const)(
    'it has the same standings after export as %s',
    (format) => {
      const file = fileOf(readFileSync(resolve(folder, name)));
      const writing = writeTournamentFile(file, format);
      expect(writing).toMatchObject({ ok: true, losses: [] });
      expect(figuresOf(fileOf((writing as any).text))).toEqual(figuresOf(file));
    },
  );

  test('its next round seats everyone once', async () => {
    const { divisions } = JSON.parse((await runPair(resolve(folder, name), '--json')).out);
    const active = (await standingsJson(name)).divisions.map(({ players }) =>
      players.flatMap(({ number, rank }) => (rank ? [number] : [])).sort(),
    );
    expect(divisions.map(({ tables, byes }) => [...tables.flat(), ...byes].sort())).toEqual(active);
  });
});

test('every game of a file with closed-up rows is read', async () => {
  const [{ players }] = (await standingsJson('messy-short-rows.tou')).divisions;
  expect(players.map(({ played }) => played.games).sort()).toEqual([10, 18, 18, 18, 18, 18]);
});

test('every game of the history is read', () => {
  let games = 0;
  const reading = scanResults(readFileSync(resolve(folder, '../results.csv')), ({ kind, date }) => {
    if (kind === 'game' && date) games++;
  });
  expect([games, reading]).toEqual([148_961, { ok: true, count: 148_961, warnings: [] }]);
});
