import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { useService } from '../testing/service.js';

const service = useService();
const linesOf = (file: string) =>
  readFileSync(`../shared/samples/${file}`, 'utf8').trim().split('\n');

test('the real history, uploaded with 2013 onward first, gives the expected ratings', async () => {
  const [header, ...rows] = linesOf('results.csv');
  for (const part of [rows.filter((row) => row >= '2013'), rows.filter((row) => row < '2013')]) {
    let state = await service.admin.post('/results/imports', [header, ...part].join('\n'));
    while (state.stage !== 'done' || state.ratingsPending) {
      await sleep(1000);
      state = await service.admin.get(`/results/imports/${state.id}`);
    }
    expect(state.added).toBe(part.length);
  }

  const found = new Map<string, any>();
  for (let cursor = ''; cursor !== null;) {
    const page = await service.stranger.get(`/leaderboard?limit=200&cursor=${cursor}`);
    for (const row of page.items) found.set(row.displayName, row);
    cursor = page.next;
  }
  const [columns, ...expected] = linesOf('expected-ratings.tsv').map((line) => line.split('\t'));
  const [rating, games] = ['rating', 'games'].map((name) => columns!.indexOf(name)) as [
    number,
    number,
  ];
  const off = expected.filter((row) => {
    const player = found.get(row[0]!);
    return !(
      Math.abs(player?.rating - Number(row[rating])) <= 0.01 && player.games === Number(row[games])
    );
  });
  expect([found.size, off]).toEqual([expected.length, []]);

  // A history of this size is worked out in a thread.
  const list = await service.admin.post('/rating-lists', { name: 'Son', asOf: '2017-01-01' });
  const { entries } = await service.stranger.get(`/rating-lists/${list.id}/printout`);
  const figuresOf = ({ rank, playerId, rating, games }: any) => [rank, playerId, rating, games];
  expect(entries.map(figuresOf)).toEqual([...found.values()].map(figuresOf));
}, 600_000);
