import { ENGINES } from '@istaka/embedded-db';
import { describeOnEngine } from '@istaka/embedded-db/testing';
import pg from 'pg';
import type { Client } from '../testing/client.js';
import { beat, expectRatings } from '../testing/online-game.js';
import { useService, type TestService } from '../testing/service.js';

/** The ids that each board finds, which must be the same on all of them. */
async function found(caller: Client, search: string): Promise<string[]> {
  const [today, ...others] = await Promise.all(
    ['', '&pool=online', '&asOf=2999-01-01'].map(async (board) => {
      const page = await caller.get(`/leaderboard?search=${encodeURIComponent(search)}${board}`);
      return page.items.map((row: any) => row.playerId);
    }),
  );
  expect(others).toEqual([today, today]);
  return today;
}

async function ratedPlayer(service: TestService, name: string): Promise<Client> {
  const player = await service.signUp(name);
  await beat(player, await service.signUp());
  await expectRatings([player], [1520]);
  return player;
}

const rename = (service: TestService, { id }: Client, displayName: string) =>
  service.admin.must('PUT', `/players/${id}/name`, { displayName });

for (const engine of ENGINES) {
  describeOnEngine(engine)(`a search in the leaderboard on ${engine}`, () => {
    const service = useService({ engine });
    const { stranger } = service;

    test('follows a new name, a forgotten one and an erasure at once', async () => {
      const player = await ratedPlayer(service, 'Elif Kaya');
      const { id } = player;
      await rename(service, player, 'Elif Demirci');
      expect([await found(stranger, 'demirci'), await found(stranger, 'kaya')]).toEqual([
        [id],
        [id],
      ]);

      await service.admin.must('PUT', `/players/${id}/details`, { forgetNames: ['Elif Kaya'] });
      expect([await found(stranger, 'demirci'), await found(stranger, 'kaya')]).toEqual([[id], []]);

      await service.admin.post(`/players/${id}/erasure`);
      expect([await found(stranger, 'elif'), await found(stranger, 'anonim')]).toEqual([[], [id]]);
    });

    test('finds a masked player by number, and by name only for an official', async () => {
      const { id } = await ratedPlayer(service, 'Küçük Usta');
      await service.admin.must('PUT', `/players/${id}/details`, {
        birthYear: new Date().getFullYear() - 10,
      });
      const { number } = await stranger.get(`/players/${id}`);
      expect(await found(stranger, 'usta')).toEqual([]);
      expect(await found(stranger, `K. U. #${number}`)).toEqual([id]);
      expect(await found(service.admin, 'usta')).toEqual([id]);
    });
  });
}

describeOnEngine('postgres')('a name that changes while the rating job stores it', () => {
  const service = useService();

  test('is the one that a search finds', async () => {
    const player = await ratedPlayer(service, 'Eski Ad');
    const other = new pg.Client(service.settings.database.url);
    await other.connect();
    let renamed;
    try {
      // The job writes this table after it has replaced the ratings.
      await other.query('BEGIN; LOCK rating_bands IN SHARE MODE');
      await beat(player, await service.signUp());
      await service.oneWaitsFor('relation');
      renamed = rename(service, player, 'Yepyeni Ad');
      await service.oneWaitsFor('transactionid');
    } finally {
      await other.end();
    }
    await renamed;
    await expectRatings([player], [1538.85]);
    expect(await found(service.stranger, 'yepyeni')).toEqual([player.id]);
  });
});
