import { disqualificationPreviewSchema, inboxSchema } from '@istaka/contracts';
import { expectHonest } from '../../testing/audit.js';
import { eventually, type Client } from '../../testing/client.js';
import { verify } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { TestTournament, rounds } from '../../testing/tournament.js';

const service = useService();
const { stranger } = service;
const REASON = 'Torbaya baktı';
let director: Client;
beforeAll(async () => {
  director = await service.signUp('Direktör', 'director');
});

async function eventOf(players: Client[], settings: object) {
  const event = await TestTournament.create(director, settings);
  const entrants = players.map(({ id }) => ({ name: 'Oyuncu', player: id }));
  await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
  return event;
}

/** Each round is given as its tables. The lower number wins. */
async function play(event: TestTournament, ...seatings: number[][][]) {
  for (const [at, tables] of seatings.entries()) {
    await event.publish(at + 1, { pinned: { tables, byes: [], resting: [] } });
    await event.playOut(at + 1);
  }
}

const rows = async (event: TestTournament) =>
  (await stranger.get(event.path('/standings'))).players.map((row: any) =>
    [row.rank ?? (row.disqualified ? 'DQ' : '-'), row.entrant, row.wins, row.spread].join(' '),
  );
const ratingsOf = (players: Client[]) =>
  Promise.all(players.map(async ({ id }) => (await stranger.get(`/players/${id}`)).rating));
const expectRatings = (players: Client[], ratings: number[]) =>
  eventually(async () =>
    expect(await ratingsOf(players)).toEqual(ratings.map((each) => expect.closeTo(each, 1))),
  );

test('a champion is disqualified after the finish just as the preview said, and it is undone', async () => {
  const players = await service.players(4);
  const [cheat] = players as [Client];
  const event = await eventOf(players, { rounds: rounds(2) });
  await play(
    event,
    [
      [1, 2],
      [3, 4],
    ],
    [
      [1, 3],
      [2, 4],
    ],
  );
  await event.post('/finish');
  await event.put('/prize-plan', {
    prizes: [
      { kind: 'place', place: 1, division: 'A' },
      { kind: 'high-game', place: 1 },
    ],
    limit: 'any',
  });
  const season = await director.post('/seasons', {
    name: 'Sezon',
    events: [{ tournamentId: event.id }],
  });
  const asPlayed = await rows(event);
  await expectRatings(players, [1540, 1500, 1500, 1460]);

  const path = '/entrants/1/disqualification';
  const preview = disqualificationPreviewSchema.parse(
    await event.post(`${path}/preview`, { games: 'forfeit' }),
  );
  expect(await rows(event)).toEqual(asPlayed);
  const request = { games: 'forfeit', reason: REASON, expectedVersion: preview.version };
  const stale = await director.call('POST', event.path(path), { ...request, games: 'stand' });
  expect([stale.status, stale.body.preview.ratingsMoved]).toEqual([409, 0]);
  const { version } = await event.post(path, request);
  expect((await event.post(path, request)).version).toBe(version);

  expect(await rows(event)).toEqual(['1 2 2 64', '2 3 2 57', '3 4 0 -21', 'DQ 1 0 -100']);
  expect(preview.standings.map(({ entrant, after }) => [entrant, after.rank])).toEqual([
    [2, 1],
    [3, 2],
    [4, 3],
    [1, null],
  ]);
  const foretold = players.map(
    ({ id }) => preview.ratings.find(({ playerId }) => playerId === id)!.after,
  );
  expect(foretold[0]).toBe(1500);
  await expectRatings(players, foretold);
  const { prizes } = await stranger.get(event.path('/prizes'));
  expect(prizes.map(({ winners }: any) => winners)).toMatchObject([
    [{ entrant: 2 }],
    [{ entrant: 2 }],
  ]);
  expect(JSON.stringify((await stranger.get(`/seasons/${season.id}`)).players)).not.toContain(
    cheat.id,
  );
  const [{ gameId }] = (await event.get('/rounds/1')).tables;
  expect(verify(await stranger.get(`/games/${gameId}/record`))).toMatchObject({
    problems: [],
    game: { rated: false },
  });
  await expectHonest(service);

  expect(inboxSchema.parse(await cheat.get('/inbox')).notices).toContainEqual(
    expect.objectContaining({
      kind: 'disqualified',
      tournament: { id: event.id, name: 'Kış Kupası', reason: REASON },
    }),
  );
  const [logged] = (await service.admin.get('/officials-log?limit=1')).items;
  expect(logged).toMatchObject({ action: 'disqualified-entrant', subject: event.id });
  expect(logged.changes.map(({ field, after }: any) => [field, after])).toEqual([
    ['disqualified', true],
    ['gamesForfeited', true],
    ['gamesRated', false],
  ]);
  const history = await stranger.get(event.path('/history'));
  expect(history.items[0]).toMatchObject({
    type: 'entrant-disqualified',
    entrants: [1],
    reason: null,
  });
  expect((await event.get('/disqualifications')).items).toMatchObject([
    { entrant: 1, reason: REASON },
  ]);

  await event.post('/entrants/1/reinstatement', { reason: 'Temyizde aklandı' });
  expect(await rows(event)).toEqual(asPlayed);
  await expectRatings(players, [1540, 1500, 1500, 1460]);
  expect((await cheat.get('/inbox')).notices.map(({ kind }: any) => kind)).toContain(
    'disqualification-undone',
  );
  await expectHonest(service);

  await service.admin.post(`/players/${cheat.id}/erasure`);
  expect((await event.get('/disqualifications')).items).toMatchObject([
    { reason: null },
    { reason: null },
  ]);
});

test('a game under way is forfeited, earlier games stand, and the player is paired no more', async () => {
  const players = await service.players(4);
  const event = await eventOf(players, { rounds: rounds(3) });
  await play(event, [
    [1, 2],
    [3, 4],
  ]);
  await event.publish(2, {
    pinned: {
      tables: [
        [1, 3],
        [2, 4],
      ],
      byes: [],
      resting: [],
    },
  });
  const { gameId } = await event.post('/rounds/2/tables/1/game');
  const filing = { kind: 'conduct', reason: REASON };
  const accusation = await players[2]!.post(`/games/${gameId}/disputes`, filing);

  const path = '/entrants/1/disqualification';
  expect(await event.post(`${path}/preview`, {})).toMatchObject({
    forfeits: [{ round: 2, table: 1 }],
    ratingsMoved: 0,
  });
  await event.post(path, { reason: REASON });
  await event.playOut(2);
  expect(await rows(event)).toEqual(['1 3 2 57', '2 2 1 7', '3 4 0 -21', 'DQ 1 1 -43']);
  expect((await stranger.get(`/games/${gameId}`)).status).toBe('void');
  await service.admin.post(`/disputes/${accusation.id}/ruling`, {
    decision: 'upheld',
    reason: 'Görüldü',
  });
  expect((await stranger.get('/disputes')).items[0].id).toBe(accusation.id);

  const back = [
    await event.refusal('/entrants/changes', { entrants: [1], status: 'checked-in' }),
    await director.refusal('PUT', event.path('/rounds/2/tables/1/forfeits'), { entrants: [] }),
  ];
  expect(back).toEqual(Array(2).fill('422 entrant-disqualified'));
  expect((await event.publish(3)).flat()).not.toContain(1);
  await expectHonest(service);

  const exported = await stranger.call('GET', event.path('/export?format=csv'));
  const file = exported.body.replaceAll('2026-03-04', '2026-03-05').replaceAll('Kış', 'Bahar');
  expect(file).toContain('disqualified');
  const { id } = await director.post('/tournaments/imports', file);
  expect(await rows(new TestTournament(id, director))).toEqual(await rows(event));
});

test('an online game under way ends, and a director who plays in the division may not do it', async () => {
  const event = await eventOf([director, ...(await service.players(1))], { mode: 'online' });
  await event.publish(1);
  const [{ gameId }] = (await event.get('/rounds/1')).tables;
  const path = '/entrants/2/disqualification';
  expect(await event.refusal(path, { reason: REASON })).toBe('422 own-division');
  await service.admin.post(event.path(path), { reason: REASON });
  expect((await stranger.get(`/games/${gameId}`)).status).toBe('void');
  expect(await rows(event)).toEqual(['1 1 1 50', 'DQ 2 0 -50']);
});

test('a game that was voided in play stays unrated when an appeal awards it', async () => {
  const players = await service.players(2);
  const [, victim] = players as [Client, Client];
  const event = await eventOf(players, { rounds: rounds(1) });
  await event.publish(1);
  const { gameId } = await event.post('/rounds/1/tables/1/game');
  const { id } = await victim.post(`/games/${gameId}/disputes`, {
    kind: 'conduct',
    reason: REASON,
  });
  const ruling = (remedy: object) => ({ decision: 'upheld', reason: REASON, remedies: [remedy] });
  await service.admin.post(`/disputes/${id}/ruling`, ruling({ type: 'void-game' }));
  await event.post('/entrants/1/disqualification', { games: 'forfeit', reason: REASON });
  const award = { type: 'award-game', playerId: victim.id };
  await service.admin.post(`/disputes/${id}/appeal`, ruling(award));

  const verdict = async () => verify(await stranger.get(`/games/${gameId}/record`));
  await eventually(async () =>
    expect(await verdict()).toMatchObject({ problems: [], game: { rated: false } }),
  );
  await event.post('/entrants/1/reinstatement', { reason: 'Aklandı' });
  await expectRatings(players, [1480, 1520]);
  await expectHonest(service);
});
