import { readTournamentFile } from '@istaka/formats';
import { standingsOf } from '@istaka/tournament';
import { readFileSync } from 'node:fs';
import { useService } from '../../testing/service.js';

const FOLDER = '../shared/samples/tournaments';
const service = useService({ worker: false });
const get = (path: string) => service.stranger.get(`/tournaments/${path}`);

function expectedIn(table: string): [string, string[]][] {
  const [, ...rows] = readFileSync(`${FOLDER}/${table}`, 'utf8').trim().split(/\r?\n/);
  const names = new Set(rows.map((row) => row.split('\t')[0]!));
  return [...names].map((name) => [name, rows.filter((row) => row.startsWith(`${name}\t`)).sort()]);
}

const upload = (file: string | Uint8Array) =>
  service.admin.post('/tournaments/imports?date=2020-01-01', file);

const figuresOf = (players: any[]) =>
  players
    .map(({ name, rank, wins, losses, spread, played }) =>
      [name, rank, wins, losses, spread, played.games, played.wins, played.spread].join(),
    )
    .sort();

test.each([...expectedIn('expected-tou.tsv'), ...expectedIn('expected-t.tsv')])(
  '%s is imported to the expected figures, and its exports have them and are repeats',
  async (file, expected) => {
    const isTsh = file.endsWith('.t');
    const { id, divisions } = await upload(readFileSync(`${FOLDER}/${file}`));
    const [rows, figures]: [string[], string[][]] = [[], []];
    for (const [at, division] of divisions.entries()) {
      const { players } = await get(`${id}/divisions/${at + 1}/standings`);
      const earlier = rows.length;
      for (const { entrant, rank, wins, spread, played } of players) {
        const cells = isTsh
          ? [entrant, rank, wins, spread]
          : [division.name, entrant - earlier, played.wins, played.spread];
        rows.push([file, ...cells].join('\t'));
      }
      figures.push(figuresOf(players));
    }
    expect(rows.sort()).toEqual(expected);

    for (const format of [isTsh ? 'tsh' : 'tou', 'csv']) {
      const exported = await get(`${id}/export?format=${format}`);
      const reading = readTournamentFile(exported);
      if (!reading.ok) throw new Error(reading.problems[0]?.message);
      expect(reading.file.divisions.map((each) => figuresOf(standingsOf(each)))).toEqual(figures);
      expect(await upload(exported)).toMatchObject({ id, repeat: true });
    }
  },
);
