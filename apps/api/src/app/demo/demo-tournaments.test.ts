import { fillDemo } from '../../index.js';
import { useService } from '../../testing/service.js';

const service = useService();

test('the demo holds a finished tournament and one in progress, really played', async () => {
  await fillDemo(service.settings);
  const { get } = service.stranger;
  const { items } = await get('/tournaments');
  expect(items.map(({ status }: any) => status).sort()).toEqual(['finished', 'planned', 'running']);
  for (const { id } of items.filter(({ status }: any) => status !== 'planned')) {
    const { tables } = await get(`/tournaments/${id}/divisions/1/rounds/1`);
    expect((await get(`/games/${tables[0].gameId}`)).turns).toBeGreaterThan(10);
  }
}, 120_000);

test('the demo fills every part of the home page', async () => {
  const home = await service.stranger.get('/home');
  expect(home).toMatchObject({
    running: [{ name: 'Bot Ligi' }],
    upcoming: [{ name: 'Bot Şenliği', selfRegistration: true }],
    finished: [{ name: 'Bot Kupası' }],
    list: { name: 'Bot Listesi' },
  });
  expect(home.finished[0].champions[0].displayName).toMatch(/^Bot /);
  expect(home.top).toHaveLength(7);
  expect(home.games.map(({ status }: any) => status)).toEqual([
    'playing',
    ...Array(5).fill('settled'),
  ]);
});
