import { ENGINES } from '@istaka/embedded-db';
import { describeOnEngine } from '@istaka/embedded-db/testing';
import { eventually } from '../../testing/client.js';
import { csv, importing } from '../../testing/imports.js';
import { useService } from '../../testing/service.js';

// More players than a year has leaders. Many play in one year only, and bring that rating into the next.
const GAMES = Array.from({ length: 600 }, (_, at) => {
  const day = new Date(Date.UTC(2020, 0, 1 + 2 * at)).toISOString().slice(0, 10);
  return `${day},1,P${at % 530},${300 + ((at * 37) % 200)},Q${(at * at) % 97},400`;
});
const DAYS = [
  '2020-01-20',
  '2020-12-31',
  '2021-01-01',
  '2022-03-15',
  '2022-06-30',
  '2022-12-31',
  '2024-01-01',
];

for (const engine of ENGINES) {
  describeOnEngine(engine)(`a large leaderboard on ${engine}`, () => {
    const service = useService({ engine });
    const { imported, withdrawn } = importing(service);

    /** The export reads every player, and numbers the rows one by one. */
    async function wholeList(query: string): Promise<string[]> {
      const lines: string[] = (await service.stranger.get(`/leaderboard/export?${query}`))
        .trim()
        .split('\r\n');
      return lines.slice(1).map((line) => line.split(',', 2).join());
    }

    async function twoPages(query: string, limit = 20): Promise<string[]> {
      const path = `/leaderboard?limit=${limit}&${query}`;
      const first = await service.stranger.get(path);
      const second = first.next && (await service.stranger.get(`${path}&cursor=${first.next}`));
      return [...first.items, ...(second?.items ?? [])].map(
        (row) => `${row.rank},${row.displayName}`,
      );
    }

    async function expectAsTheWholeList() {
      for (const query of [
        '',
        'pool=board',
        ...DAYS.map((day) => `asOf=${day}`),
        'pool=board&asOf=2022-12-31',
        'established=true&asOf=2022-12-31',
      ]) {
        const whole = await wholeList(query);
        // The longer pages run past a month's leaders.
        for (const limit of [20, 70])
          expect([query, await twoPages(query, limit)]).toEqual([query, whole.slice(0, 2 * limit)]);
        expect([query, await twoPages(`${query}&search=q`)]).toEqual([
          query,
          whole.filter((row) => row.includes('Q')).slice(0, 40),
        ]);
      }
    }

    test('gives the ranks of the whole list on any day, after games are added and withdrawn in the past', async () => {
      await imported(csv(...GAMES));
      // The first month's leaders are the last to be found.
      const barred = `SELECT FROM leaders
        WHERE last_day = '2020-01-31' OR last_day = '2024-12-31' AND bar > 0`;
      await eventually(async () => expect(await service.sql(barred)).toHaveLength(6));
      await expectAsTheWholeList();

      const wins = Array.from({ length: 9 }, (_, at) => `2022-03-01,${at + 1},Yeni Q,500,P${at},1`);
      const upload = await imported(csv(...wins));
      for (const day of ['2022-03-15', '2022-12-31'])
        expect((await twoPages(`asOf=${day}`)).join()).toContain('Yeni Q');
      await expectAsTheWholeList();

      await withdrawn(upload);
      await expectAsTheWholeList();
      const { items } = await service.admin.get('/results/imports');
      expect(items).toMatchObject([{ added: 9, kept: 0 }, { added: GAMES.length }]);
    });

    test("finds a month's leaders among everyone, if its year's leaders rose only later", async () => {
      const january = `FROM leaders WHERE board = 'all' AND last_day = '2024-01-31'`;
      const stored = () => service.sql(`SELECT bar, players ${january}`);
      await eventually(async () => expect(await stored()).toHaveLength(1));
      const leaders = await stored();
      expect(leaders[0].players.length).toBeGreaterThan(50);
      await service.sql(
        `UPDATE leaders SET bar = 9000, players = '{}' WHERE last_day = '2024-12-31'`,
      );
      await service.sql(`DELETE ${january}`);
      await eventually(async () => expect(await stored()).toEqual(leaders));
    });
  });
}
