import { eventually, type Client } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament, rounds } from '../testing/tournament.js';
import { hallOf } from './hall.controller.js';

const service = useService();
let director: Client;

beforeAll(async () => {
  director = await service.signUp('Yönetmen', 'director');
});

test("a director has no say in another's tournament, nor its staff in other games", async () => {
  const [rival, referee] = [await service.signUp('Rakip', 'director'), await service.signUp()];
  const [event, other] = [await TestTournament.of(director, 2), await TestTournament.of(rival, 2)];
  await other.put('/staff', { assistants: [], referees: [referee.id] });
  const { gameId } = await event.slip((await event.publish(1))[0]!, [400, 300]);
  const { id } = await director.post(`/games/${gameId}/disputes`, {
    kind: 'score',
    reason: 'Sayım',
  });
  for (const outsider of [rival, referee]) {
    const refusals = [
      await outsider.refusal('POST', event.path('/rounds/2/draft')),
      await outsider.refusal('POST', event.path('/slips'), event.slipOf([1, 2], [300, 400])),
      await outsider.refusal('POST', `/games/${gameId}/amendment`, {
        scores: [300, 400],
        reason: 'x',
      }),
      await outsider.refusal('POST', `/disputes/${id}/ruling`, {
        decision: 'rejected',
        reason: 'x',
      }),
    ];
    expect(new Set(refusals)).toEqual(new Set(['403 forbidden']));
  }
  expect((await referee.get('/tournaments?mine=true')).items).toMatchObject([{ id: other.id }]);
});

test('a name that fits two players is asked about, and a licence or a choice settles it', async () => {
  await (
    await TestTournament.create(director)
  ).post('/entrants/file', 'ad,lisans\nCan Er,7\nCan Er,8');
  const event = await TestTournament.create(director);
  const list = 'Deniz Ak\nCan Er';
  expect(await event.refusal('/entrants/file', list)).toBe('422 ambiguous-name');
  expect((await event.get()).entrants).toEqual([]);
  const { rows } = await event.post('/entrants/file?preview=true', list);
  expect(rows[1].candidates).toHaveLength(2);
  await event.post(`/entrants/file?choose=2:${rows[1].candidates[0].playerId}`, list);
  await event.post('/entrants/file', 'ad,lisans,grup\nC. Er,7,\nC. Er,8,\nEce Su,,Gençler');
  const { entrants, divisions } = await event.get();
  expect(entrants.map(({ name }: any) => name)).toEqual(['Deniz Ak', 'Can Er', 'Can Er', 'Ece Su']);
  expect(divisions.map(({ name }: any) => name)).toEqual(['A', 'Gençler']);
});

test('a sheet from somebody who is not on the desk is not even read', async () => {
  const event = await TestTournament.create(service.admin);
  const outsider = await service.signUp();
  expect(await outsider.refusal('POST', event.path('/entrants/file'), 'PK\x03\x04')).toBe(
    '403 forbidden',
  );
});

test('a broken sheet names its line, and enters nobody', async () => {
  const event = await TestTournament.create(director);
  const { body } = await director.call(
    'POST',
    event.path('/entrants/file'),
    'name,rating\nAli,1500\nVeli,çok',
  );
  expect(body).toMatchObject({ code: 'unreadable-file', line: 3, reason: 'wrong-value' });
  expect((await event.get()).entrants).toEqual([]);
});

test('settings as they are read can be saved again in mid-event, but the mode is fixed', async () => {
  const event = await TestTournament.of(director, 2);
  await event.slip((await event.publish(1))[0]!, [520, 250]);
  const settings = { ...(await event.get()).settings, name: 'Yeni ad' };
  await event.put('/settings', { ...settings, spreadCap: 150 });
  expect((await event.get('/standings')).players[0]).toMatchObject({
    spread: 150,
    card: [{ score: 520 }],
  });
  expect(
    await director.refusal('PUT', event.path('/settings'), { ...settings, mode: 'online' }),
  ).toBe('422 setting-locked');
});

test('online, publishing creates the games, and results and no-shows arrive by themselves', async () => {
  const players = await service.players(4);
  const event = await TestTournament.create(director, {
    mode: 'online',
    selfRegistration: true,
    game: { joinMinutes: 0.08 },
  });
  for (const player of players) await player.post(event.path('/registration'));
  await event.mark([1, 2, 3, 4], 'checked-in');
  const seating = await event.publish(1);
  const [played, missed] = (await event.get('/rounds/1')).tables.map(
    ({ gameId }: any, at: number) =>
      new OnlineGame(
        gameId,
        seating[at]!.map((entrant) => players[entrant - 1]!),
      ),
  );
  await Promise.all([
    ...played.players.map((player: Client) => played.join(player)),
    missed.join(missed.players[0]),
  ]);
  expect((await played.view()).toMove).toBe(played.players[0].id);
  await played.move(played.players[1], { type: 'resign' });

  await eventually(async () => expect((await event.get('/rounds/1')).missingTables).toEqual([]));
  const cards = await Promise.all(
    seating.flat().map(async (entrant) => (await event.standing(entrant)).card[0]),
  );
  expect(cards.map(({ kind, wins }) => `${kind} ${wins}`)).toEqual([
    'game 1',
    'game 0',
    'forfeit-win 1',
    'forfeit-loss 0',
  ]);
  expect(await players[0]!.refusal('POST', event.path('/registration'))).toBe(
    '422 registration-closed',
  );
});

test('a tournament without entrants has nothing to export, and says so', async () => {
  const { id } = await director.post('/tournaments', {
    name: 'Boş',
    startsOn: '2026-03-14',
    rounds: [{ system: 'swiss' }],
  });
  const { body } = await director.call('GET', `/tournaments/${id}/export?format=csv`);
  expect(body).toMatchObject({ code: 'cannot-export', reason: 'no-entrants' });
});

test("a slip typed twice is queried, not taken for the pair's next game", async () => {
  const event = await TestTournament.of(director, 2, { rounds: rounds(2, 'double-round-robin') });
  for (const round of [1, 2]) await event.publish(round);
  expect(await event.slip([1, 2], [412, 388])).toMatchObject({ round: 1 });
  expect(await event.refusal('/slips', event.slipOf([2, 1], [388, 412]))).toBe(
    '422 same-as-earlier',
  );
  expect(await event.slip([1, 2], [412, 388], { confirmed: true })).toMatchObject({
    outcome: 'recorded',
    round: 2,
  });
});

test('ten players at tables of four are 4+3+3, which only CSV can hold', async () => {
  const event = await TestTournament.of(director, 10, { tableSize: 4 });
  expect((await event.publish(1)).map(({ length }) => length).sort()).toEqual([3, 3, 4]);
  await event.playOut(1);
  for (const format of ['tsh', 'tou']) {
    const { body } = await director.call('GET', event.path(`/export?format=${format}`));
    expect(body).toMatchObject({ code: 'cannot-export', reason: 'large-table' });
  }
  expect(await event.get('/export?format=csv')).toContain('player4');
});

test('an imported event exports and imports again to the same standings', async () => {
  const sheet =
    'tur;oyuncu1;puan1;oyuncu2;puan2\n1;Çağrı Işık;412;Gül Şen;388\n1;İlke Öz;;;\n2;İlke Öz;350;Çağrı Işık;350\n2;Gül Şen;;;';
  const standingsOf = async (id: string) =>
    (await new TestTournament(id, director).get('/standings')).players.map(
      ({ playerId, rank, wins, spread }: any) => [playerId, rank, wins, spread],
    );
  expect(await director.refusal('POST', '/tournaments/imports', sheet)).toBe('422 date-needed');
  const { id } = await director.post('/tournaments/imports?date=2026-01-01', sheet);
  expect(await director.post('/tournaments/imports?date=2026-01-01', sheet)).toMatchObject({
    id,
    repeat: true,
  });
  expect((await director.get(`/tournaments/${id}`)).status).toBe('finished');
  const original = await standingsOf(id);
  expect(original.map((row: any) => row.slice(1))).toEqual([
    [1, 1.5, 50],
    [2, 1.5, 24],
    [3, 1, 26],
  ]);

  for (const [at, format] of ['csv', 'tsh', 'tou'].entries()) {
    const file = await director.get(`/tournaments/${id}/export?format=${format}`);
    const again = await director.post(`/tournaments/imports?date=2026-02-0${at + 1}`, file);
    expect([again.repeat, await standingsOf(again.id)]).toEqual([false, original]);
  }
});

test('withdrawing everyone and pairing is refused clearly', async () => {
  const event = await TestTournament.of(director, 3, { rounds: rounds(1) });
  await event.mark([1, 2, 3], 'withdrawn');
  expect(await event.refusal('/rounds/1/draft')).toBe('422 too-few-players');
});

test('an official enters and amends a club result, and ratings follow', async () => {
  const result = { players: [{ name: 'Kulüp Bir' }, { name: 'Kulüp İki' }], scores: [400, 300] };
  expect(await (await service.signUp()).refusal('POST', '/results', result)).toBe('403 forbidden');
  const { id, seats } = await director.post('/results', result);
  await director.post(`/games/${id}/amendment`, { scores: [300, 400], reason: 'Ters' });
  const ratingAt = async (seat: number) =>
    (await director.get(`/players/${seats[seat].playerId}`)).rating;
  await eventually(async () => expect(await ratingAt(1)).toBeGreaterThan(await ratingAt(0)));
});

test('the hall is told its addresses, or that the server is on loopback only', async () => {
  expect(await director.get('/hall')).toEqual({ loopbackOnly: true, addresses: [] });
  const interfaces: any = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [{ address: '192.168.1.20', family: 'IPv4', internal: false }],
  };
  expect(hallOf({ address: '0.0.0.0', family: 'IPv4', port: 3000 }, interfaces).addresses).toEqual([
    'http://192.168.1.20:3000',
  ]);
});

describe('divisions', () => {
  const settings = { name: 'Gruplar', startsOn: '2026-03-04', rounds: [{ system: 'swiss' }] };
  const save = (event: TestTournament, ...divisions: string[]) =>
    service.admin.refusal('PUT', event.path('/settings'), { ...settings, divisions });

  test('take a pasted list, keep their entrants when another is deleted, and have a name each', async () => {
    const event = await TestTournament.create(service.admin, { divisions: ['A', 'B', 'C'] });
    await event.post('/entrants/file?division=B', 'Grupta Bir\nGrupta İki\n');
    await event.post('/entrants/file?division=B', 'ad,grup\nGrupta Üç,C\n');
    const placed = async () => {
      const { entrants, divisions } = await event.get();
      return entrants.map(({ division }: any) => divisions[division - 1].name).join('');
    };
    expect(await placed()).toBe('BBC');

    expect(await save(event, 'A', 'a', 'B', 'C')).toBe('422 division-twice');
    expect(await save(event, 'A', 'C')).toBe('422 setting-locked');
    await save(event, 'B', 'C');
    expect(await placed()).toBe('BBC');
    await save(event, 'C', 'D');
    expect(await placed()).toBe('DDC');

    await event.mark([1, 2], 'checked-in');
    await service.admin.post(`/tournaments/${event.id}/divisions/2/rounds/1/draft`, {});
    expect(await save(event, 'D', 'C')).toBe('422 setting-locked');
  });
});
