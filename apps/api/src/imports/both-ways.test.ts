import { describeOnEngine } from '@istaka/embedded-db/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../testing/client.js';
import { useService } from '../testing/service.js';

// On PGlite no lock keeps the API's import and the worker's apart.
describeOnEngine('pglite')('one event as a results file and as a tournament file, at once', () => {
  const service = useService({ engine: 'pglite' });

  test.each([0, 40, 80])('is rated once, with the second %d ms behind', async (delay) => {
    const day = `202${delay / 40}-03-01`;
    const rows = Array.from(
      { length: 20 },
      (_, at) => `1,Bir ${delay} ${at},${400 + at},İki ${delay} ${at},300`,
    );
    const file = ['round,player1,score1,player2,score2', ...rows].join('\n');
    const { id } = await service.admin.post(`/results/imports?playedOn=${day}&preview=true`, file);
    await Promise.all([
      service.admin.post(`/results/imports/${id}/start`, {}),
      sleep(delay).then(() => service.admin.post(`/tournaments/imports?date=${day}`, file)),
    ]);
    await eventually(async () =>
      expect((await service.admin.get(`/results/imports/${id}`)).stage).toBe('done'),
    );
    const rated = await service.sql('SELECT FROM results WHERE rated AND played_on = $1', [day]);
    expect(rated).toHaveLength(rows.length);
  });
});
