import { fillDemo } from '../../index.js';
import { useService } from '../../testing/service.js';

const service = useService();

test('the demo holds a finished tournament and one in progress, really played', async () => {
  await fillDemo(service.settings);
  const { get } = service.stranger;
  const { items } = await get('/tournaments');
  expect(items.map(({ status }: any) => status).sort()).toEqual(['finished', 'running']);
  for (const { id } of items) {
    const { tables } = await get(`/tournaments/${id}/divisions/1/rounds/1`);
    expect((await get(`/games/${tables[0].gameId}`)).turns).toBeGreaterThan(10);
  }
}, 120_000);
