import { rebuildReadModels } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { settled } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService();
const { stranger } = service;

/** Records a win at a real board, and gives the two players' ids. */
async function win(...names: string[]): Promise<string[]> {
  const { id, version, seats } = await service.admin.post('/recorded-games', {
    players: names.map((name) => ({ name })),
  });
  await service.admin.post(`/games/${id}/result`, {
    expectedVersion: version,
    declared: [400, 300],
  });
  await settled(stranger, id);
  return seats.map((seat: any) => seat.playerId);
}

const expectLeaderboard = (ratings: Record<string, number>) =>
  eventually(async () => {
    const { items } = await stranger.get('/leaderboard');
    expect(
      Object.fromEntries(items.map((row: any) => [row.displayName, Number(row.rating.toFixed(2))])),
    ).toEqual(ratings);
  });

test("a merge rates two records as one person's, and undoing it parts them again", async () => {
  const [isik, ege] = await win('Işık', 'Ege');
  const [capitals] = await win('ISIK', 'Can');
  const apart = { Işık: 1520, ISIK: 1520, Ege: 1480, Can: 1480 };
  const merged = { Işık: 1538.85, Ege: 1480, Can: 1481.15 };
  const merge = (id: unknown, into: unknown) =>
    service.admin.refusal('POST', `/players/${id}/merge`, { into });
  await expectLeaderboard(apart);

  expect(await merge(isik, ege)).toBe('422 played-each-other');
  expect(await merge(service.admin.id, isik)).toBe('422 has-account');
  await service.admin.post(`/players/${capitals}/merge`, { into: isik });
  expect(await merge(isik, capitals)).toBe('422 already-merged');
  await expectLeaderboard(merged);
  expect(await stranger.get(`/players/${capitals}`)).toMatchObject({ playerId: isik, games: 2 });
  expect((await stranger.get(`/games?player=${isik}`)).items).toHaveLength(2);
  expect((await stranger.get('/players?search=isik')).items).toHaveLength(1);
  expect((await service.admin.get('/merges')).items).toMatchObject([
    { displayName: 'ISIK', intoName: 'Işık' },
  ]);

  await service.sql('UPDATE players SET merged_into = NULL');
  await rebuildReadModels(service.settings);
  await expectLeaderboard(merged);

  await service.admin.must('DELETE', `/players/${capitals}/merge`);
  await expectLeaderboard(apart);
});

test('an account takes over a record, with the merges that were made into it', async () => {
  const [first] = await win('Deniz', 'Ada');
  const [second] = await win('DENIZ', 'Oya');
  const account = await service.signUp('Deniz Su');
  await service.admin.post(`/players/${second}/merge`, { into: first });
  await service.admin.post(`/players/${first}/merge`, { into: account.id });
  await eventually(async () =>
    expect(await stranger.get(`/players/${second}`)).toMatchObject({
      playerId: account.id,
      games: 2,
    }),
  );
  expect((await win('DENIZ', 'Ada'))[0]).toBe(account.id);
});
