import { rebuildReadModels } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { settled } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';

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

test('a director merges, and parts again, only people whose entries and results are all in their own tournaments', async () => {
  const [owner, other] = [
    await service.signUp('Sahip', 'director'),
    await service.signUp('Öteki', 'director'),
  ];
  const event = await TestTournament.of(owner, 4);
  const [first, second, third] = (await event.get()).entrants.map(({ playerId }: any) => playerId);
  const [clubPlayer] = await win('Kulüpten', 'Rakibi');

  for (const [director, id, into] of [
    [other, first, other.id],
    [other, first, second],
    [owner, clubPlayer, third],
    [owner, third, clubPlayer],
  ] as const) {
    const { status, body } = await director.call('POST', `/players/${id}/merge`, { into });
    expect([status, body.reason]).toEqual([403, 'needs-admin']);
  }
  await owner.post(`/players/${first}/merge`, { into: second });
  expect(await other.refusal('DELETE', `/players/${first}/merge`)).toBe('403 forbidden');
  await owner.must('DELETE', `/players/${first}/merge`);
});

test('a merge of players who have changed since its preview is refused, with a fresh one', async () => {
  const [[id], [into]] = [await win('Gökçe', 'Bir'), await win('GOKCE', 'İki')];
  const seen = await service.admin.post(`/players/${id}/merge-preview`, { into });
  expect(seen).toMatchObject({ player: { displayName: 'Gökçe', games: 1 }, into: { games: 1 } });
  await win('Gökçe', 'Üç');

  const merge = (expectedVersion: string) =>
    service.admin.call('POST', `/players/${id}/merge`, { into, expectedVersion });
  const { status, body } = await merge(seen.version);
  expect([status, body.preview.player.games]).toEqual([409, 2]);
  expect((await stranger.get(`/players/${id}`)).playerId).toBe(id);
  expect((await merge(body.preview.version)).status).toBe(204);
});

describe('a claim', () => {
  async function claimed(name: string) {
    const [[id], claimant] = [await win(name, `${name} Rakibi`), await service.signUp()];
    await claimant.post(`/players/${id}/claims`, {});
    const path = `/claims/${(await claimant.get('/claims')).items[0].id}/decision`;
    const decide = (approved: boolean) => service.admin.call('POST', path, { approved });
    const isMerged = async () => (await stranger.get(`/players/${id}`)).playerId === claimant.id;
    const notices = async () => (await claimant.get('/inbox')).notices.map(({ kind }: any) => kind);
    return { decide, isMerged, notices };
  }

  test('is approved whole or not at all', async () => {
    const { decide, isMerged } = await claimed('Bütün');
    await service.sql('ALTER TABLE claim_decisions ADD CONSTRAINT broken CHECK (false) NOT VALID');
    const { status } = await decide(true);
    await service.sql('ALTER TABLE claim_decisions DROP CONSTRAINT broken');
    expect([status, await isMerged()]).toEqual([500, false]);
    await decide(true);
    expect(await isMerged()).toBe(true);
  });

  test('that is approved and refused at once gets one decision', async () => {
    const { decide, isMerged, notices } = await claimed('Yarış');
    const answers = await Promise.all([decide(true), decide(false)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 404]);
    expect(await notices()).toEqual([(await isMerged()) ? 'claim-approved' : 'claim-refused']);
  });
});

test('a game in which a merged person held two seats is listed once, and paging goes on past it', async () => {
  const [kept] = await win('Çift Kalan', 'Çift Rakip');
  const { id, seats } = await service.admin.post('/recorded-games', {
    players: [{ playerId: kept }, { name: 'Çift Giden' }],
  });
  await service.sql('UPDATE players SET merged_into = $1 WHERE id = $2', [kept, seats[1].playerId]);
  const first = await stranger.get(`/games?player=${kept}&limit=1`);
  expect(first.items.map((game: any) => game.id)).toEqual([id]);
  const second = await stranger.get(`/games?player=${kept}&limit=1&cursor=${first.next}`);
  expect([second.items.length, second.next]).toEqual([1, null]);
});
