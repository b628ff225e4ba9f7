import { inboxSchema, systemStateSchema } from '@istaka/contracts';
import { tmpdir } from 'node:os';
import { restoreAdmin } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { OnlineGame, beat, expectRatings } from '../../testing/online-game.js';
import { PASSWORD, useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';

const service = useService();
const { stranger } = service;
const usernameOf = async (client: any) => (await client.get('/sessions/current')).account.username;

test('changing a password takes the old one, and logs out everywhere else', async () => {
  const player = await service.signUp();
  const username = await usernameOf(player);
  const elsewhere = await service.logIn(username);
  expect(await player.refusal('PUT', '/password', { current: 'x', password: 'yeni parola' })).toBe(
    '422 wrong-password',
  );
  await player.must('PUT', '/password', { current: PASSWORD, password: 'yeni parola' });
  expect(await usernameOf(player)).toBe(username);
  expect(await elsewhere.refusal('GET', '/inbox')).toBe('401 unauthenticated');
  expect((await service.logIn(username, 'yeni parola')).id).toBe(player.id);
});

test('a reset link works once, and an admin gets none for an opponent', async () => {
  const player = await service.signUp();
  const username = await usernameOf(player);
  const link = `/accounts/${player.id}/reset-link`;
  const form = {
    token: (await service.admin.post(link)).path.split('=')[1],
    password: 'yeni parola',
  };
  await stranger.post('/password-resets', form);
  expect(await stranger.refusal('POST', '/password-resets', form)).toBe('403 reset-closed');
  expect(await player.refusal('GET', '/inbox')).toBe('401 unauthenticated');
  await OnlineGame.start([service.admin, await service.logIn(username, 'yeni parola')]);
  expect(await service.admin.refusal('POST', link)).toBe('403 forbidden');
});

test('a suspended account is logged out until the suspension is lifted', async () => {
  const player = await service.signUp();
  const username = await usernameOf(player);
  const suspend = (id: string, suspended: boolean) =>
    service.admin.call('PUT', `/accounts/${id}/suspension`, { suspended });
  await suspend(player.id, true);
  expect(await player.refusal('GET', '/inbox')).toBe('401 unauthenticated');
  await expect(service.logIn(username)).rejects.toThrow('account-suspended');
  await suspend(player.id, false);
  expect((await service.logIn(username)).id).toBe(player.id);
  expect((await suspend(service.admin.id, true)).body.code).toBe('own-account');
});

test('a deed that the log cannot record is not done', async () => {
  const { id } = await service.signUp();
  const stored = () =>
    Promise.all(
      ['accounts', 'password_resets', 'signing_keys'].map((table) =>
        service.sql(`SELECT * FROM ${table} ORDER BY 1`),
      ),
    );
  await stranger.get('/keys');
  const before = await stored();
  await service.sql('ALTER TABLE officials_log ADD CONSTRAINT closed CHECK (false) NOT VALID');
  const answers = [
    await service.admin.call('PUT', `/accounts/${id}/suspension`, { suspended: true }),
    await service.admin.call('POST', `/accounts/${id}/reset-link`),
    await service.admin.call('POST', '/keys/rotation'),
    await service.admin.call('PUT', '/backups/folder', { secondFolder: tmpdir() }),
  ];
  await service.sql('ALTER TABLE officials_log DROP CONSTRAINT closed');
  expect(answers.map(({ status }) => status)).toEqual([500, 500, 500, 500]);
  expect(await stored()).toEqual(before);
  expect((await service.admin.get('/backups')).secondFolder).toBeNull();
});

test('an approved claim links a record, whose games its owner may then not referee', async () => {
  const game = await service.admin.post('/results', {
    players: [{ name: 'Eski Kayıt' }, { name: 'Rakip' }],
    scores: [400, 300],
  });
  const claimant = await service.signUp(undefined, 'referee');
  await claimant.post(`/players/${game.seats[0].playerId}/claims`, { note: 'Bu benim' });
  expect((await (await service.signUp()).get('/claims')).items).toEqual([]);
  expect((await service.admin.get('/claims?mine=true')).items).toEqual([]);
  const [claim] = (await service.admin.get('/claims')).items;
  expect(await claimant.refusal('POST', `/claims/${claim.id}/decision`, { approved: true })).toBe(
    '403 forbidden',
  );
  await service.admin.post(`/claims/${claim.id}/decision`, { approved: true });
  await expectRatings([claimant], [1520]);
  expect((await claimant.get('/claims')).items).toEqual([]);

  const { id } = await service.admin.post(`/games/${game.id}/disputes`, {
    kind: 'score',
    reason: 'Bakılsın',
  });
  expect(
    await claimant.refusal('POST', `/disputes/${id}/ruling`, {
      decision: 'rejected',
      reason: 'Hayır',
    }),
  ).toBe('403 forbidden');
});

test("an erased person's name and text are nowhere in the database, and their game still verifies", async () => {
  const [person, other] = [await service.signUp('Unutulacak Kişi'), await service.signUp()];
  const game = await beat(person, other);
  const headers = { 'idempotency-key': 'k' };
  const { id } = await person.post(
    `${game.path}/disputes`,
    { kind: 'conduct', reason: 'Unutulacak söz' },
    headers,
  );
  await other.post(`/disputes/${id}/answers`, { text: 'Unutulacak Kişi haksız' }, headers);
  await service.sql(
    `UPDATE players SET club = 'Unutulacak Kulüp', licence = 'unutulacak' WHERE id = '${person.id}'`,
  );
  const lastChanges = async () =>
    (await service.admin.get('/officials-log?limit=3')).items.map(({ changes }: any) =>
      changes?.map(({ field, before, after }: any) => [field, before, after]),
    );
  await service.admin.must('PUT', `/accounts/${person.id}/roles`, { roles: ['referee'] });
  await service.admin.must('PUT', `/players/${person.id}/name`, { displayName: 'Unutulacak Ad' });
  await service.admin.must('PUT', `/players/${person.id}/details`, { club: null, city: 'Van' });
  expect(await lastChanges()).toEqual([
    [
      ['club', 'Unutulacak Kulüp', null],
      ['city', null, 'Van'],
    ],
    [['displayName', 'Unutulacak Kişi', 'Unutulacak Ad']],
    [['roles', ['player'], ['player', 'referee']]],
  ]);
  await service.admin.post(`/players/${person.id}/erasure`);
  await service.admin.post(`/disputes/${id}/erasure`);

  const tables = await service.sql(
    `SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('public', 'bullmq')`,
  );
  for (const { schemaname, tablename } of tables) {
    const found = await service.sql(
      `SELECT FROM ${schemaname}."${tablename}" t WHERE t::text ~ '[Uu]nutulacak'`,
    );
    expect([tablename, found]).toEqual([tablename, []]);
  }
  expect(JSON.stringify(await service.events())).not.toMatch(/unutulacak/i);
  expect(await person.refusal('GET', '/inbox')).toBe('401 unauthenticated');
  expect((await new OnlineGame(game.id, [other]).verdict()).problems).toEqual([]);
});

test('the inbox tells of invitations, disputes, rulings and corrected ratings', async () => {
  const [a, b] = await service.players(2);
  const game = await beat(a!, b!);
  await expectRatings([b!], [1480]);
  const { id } = await a!.post(`${game.path}/disputes`, {
    kind: 'score',
    reason: 'Aslında kaybettim',
  });
  const remedies = [{ type: 'award-game', playerId: b!.id }];
  await service.admin.post(`/disputes/${id}/ruling`, {
    decision: 'upheld',
    reason: 'Peki',
    remedies,
  });
  await expectRatings([b!], [1520]);
  await a!.post('/games', { players: [a!.id, b!.id] });

  const { notices, unread } = inboxSchema.parse(await b!.get('/inbox'));
  expect([notices.map(({ kind }) => kind), unread]).toEqual([
    ['invitation', 'rating-corrected', 'ruling', 'dispute'],
    4,
  ]);
  expect(notices[1]!.rating).toEqual({ before: 1480, after: 1520 });
  await b!.post('/inbox/read', { until: notices[0]!.time });
  expect((await b!.get('/inbox')).unread).toBe(0);
});

test('everyone who claimed a record is told what was decided', async () => {
  const { seats } = await service.admin.post('/results', {
    players: [{ name: 'Aranan Kayıt' }, { name: 'Rakibi' }],
    scores: [400, 300],
  });
  const record = seats[0].playerId;
  const claimants = await service.players(3);
  for (const claimant of claimants) await claimant.post(`/players/${record}/claims`, {});
  const decide = async (at: number, approved: boolean) => {
    const [claim] = (await claimants[at]!.get('/claims')).items;
    await service.admin.post(`/claims/${claim.id}/decision`, { approved });
  };
  const told = () =>
    Promise.all(
      claimants.map(async (claimant) =>
        inboxSchema
          .parse(await claimant.get('/inbox'))
          .notices.filter(({ players, unread }) => unread && players.includes(record))
          .map(({ kind }) => kind),
      ),
    );
  await decide(0, false);
  expect(await told()).toEqual([['claim-refused'], [], []]);
  await decide(1, true);
  expect(await told()).toEqual([['claim-refused'], ['claim-approved'], ['claim-refused']]);
});

test('a player’s open tables are those at which they still wait', async () => {
  const [host, guest, other] = await service.players(3);
  const invite = async (seats: number) => (await host!.post('/invitations', { seats })).id;
  const [full, closed, shared, empty] = [
    await invite(2),
    await invite(2),
    await invite(3),
    await invite(2),
  ];
  for (const id of [full, shared]) await guest!.post(`/invitations/${id}/acceptance`);
  await host!.must('DELETE', `/invitations/${closed}/acceptance`);
  const first = await host!.get('/invitations?limit=1');
  expect(first.items).toMatchObject([{ id: shared, seats: 3, players: [host!.id, guest!.id] }]);
  expect(await host!.get(`/invitations?limit=1&cursor=${first.next}`)).toMatchObject({
    items: [{ id: empty }],
    next: null,
  });
  expect((await guest!.get('/invitations')).items).toEqual(first.items);
  expect((await other!.get('/invitations')).items).toEqual([]);
  expect(await stranger.refusal('GET', '/invitations')).toBe('401 unauthenticated');
});

test('a tournament’s staff are officials without holding a role', async () => {
  const people = await service.players(3);
  const event = await TestTournament.create(service.admin);
  await event.put('/staff', { assistants: [people[0]!.id], referees: [people[1]!.id] });
  expect(await Promise.all(people.map((each) => each.get('/sessions/current')))).toMatchObject([
    { may: { officiate: true, referee: false } },
    { may: { officiate: true, referee: true } },
    { may: { officiate: false, referee: false } },
  ]);
});

test('a link fills its table once, however many take it at the same moment', async () => {
  const [host, ...guests] = await service.players(5);
  const { id } = await host!.post('/invitations', { seats: 3, rules: { ending: 'first-out' } });
  const answers = await Promise.all(
    guests.map((guest) => guest.call('POST', `/invitations/${id}/acceptance`)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 422, 422]);
  const { gameId, players } = await host!.post(`/invitations/${id}/acceptance`);
  expect(await stranger.get(`/games/${gameId}`)).toMatchObject({
    status: 'waiting',
    rules: { ending: 'first-out' },
    seats: players.map((playerId: string) => ({ playerId })),
  });
});

test('an invitation expires only while a seat is free', async () => {
  const [host, guest] = await service.players(2);
  const invite = async () => `/invitations/${(await host!.post('/invitations', { seats: 2 })).id}`;
  const [full, open] = [await invite(), await invite()];
  await guest!.post(`${full}/acceptance`);
  expect((await stranger.get(open)).expired).toBe(false);
  await service.sql(`UPDATE invitations SET expires_at = now() - interval '1 second'`);
  expect((await stranger.get(open)).expired).toBe(true);
  expect((await stranger.get(full)).expired).toBe(false);
  expect(await guest!.refusal('POST', `${open}/acceptance`)).toBe('422 invitation-closed');
});

test('a guest who leaves frees a seat, a host closes the table, and nobody leaves a full one', async () => {
  const [host, guest, other] = await service.players(3);
  const seatAt = async (seats: number) => {
    const path = `/invitations/${(await host!.post('/invitations', { seats })).id}/acceptance`;
    await guest!.post(path);
    return path;
  };
  const seat = await seatAt(3);
  expect(await other!.must('DELETE', seat)).toMatchObject({
    players: [host!.id, guest!.id],
    expired: false,
  });
  expect(await guest!.must('DELETE', seat)).toMatchObject({ players: [host!.id], expired: false });
  expect((await host!.must('DELETE', seat)).expired).toBe(true);
  expect(await guest!.refusal('POST', seat)).toBe('422 invitation-closed');
  expect(await guest!.refusal('DELETE', await seatAt(2))).toBe('422 invitation-closed');
});

test('an admin sees a read model that is out of step, and has it rebuilt', async () => {
  const state = async () => systemStateSchema.parse(await service.admin.get('/system'));
  await service.sql('DELETE FROM games WHERE id = (SELECT id FROM games LIMIT 1)');
  expect((await state()).projections.outOfStep).toBe(1);
  await service.admin.post('/system/rebuild');
  await eventually(async () =>
    expect(await state()).toMatchObject({
      projections: { outOfStep: 0 },
      rebuild: { finishedAt: expect.any(String) },
    }),
  );
  await service.admin.post('/system/retry');
  expect((await service.admin.get('/officials-log')).items[0].action).toBe('retried-jobs');
});

test('a job that keeps failing is listed with its reason, and a retry finishes it', async () => {
  const failures = async () =>
    systemStateSchema
      .parse(await service.admin.get('/system'))
      .queues!.flatMap((queue) => queue.failures);
  await service.sql(
    'ALTER TABLE installation ADD CONSTRAINT out_of_order CHECK (value::text !~ \'"finishedAt": ?"\') NOT VALID',
  );
  await service.admin.post('/system/rebuild');
  await eventually(async () =>
    expect(await failures()).toContainEqual(
      expect.objectContaining({ job: 'rebuild', reason: expect.stringContaining('out_of_order') }),
    ),
  );
  await service.sql('ALTER TABLE installation DROP CONSTRAINT out_of_order');
  await service.admin.post('/system/retry');
  await eventually(async () =>
    expect((await service.admin.get('/system')).rebuild.finishedAt).not.toBeNull(),
  );
  expect(await failures()).toEqual([]);
});

test('a job that is refused is listed as failed, and not as done', async () => {
  const { id } = await service.admin.post('/invitations', { seats: 2 });
  await service.sql(
    `UPDATE invitations SET players = players || gen_random_uuid(),
       rules = jsonb_set(rules, '{starter}', to_jsonb(gen_random_uuid())) WHERE id = $1`,
    [id],
  );
  await eventually(async () => {
    const { queues } = await service.admin.get('/system');
    expect(queues.flatMap((queue: any) => queue.failures)).toContainEqual(
      expect.objectContaining({
        job: 'create-invited-game',
        reason: expect.stringContaining('unknown-player'),
      }),
    );
  });

  // As if the last acceptance had been cut short before it created the game.
  await service.sql(
    `UPDATE invitations SET rules = jsonb_set(rules, '{starter}', '"draw"') WHERE id = $1`,
    [id],
  );
  await eventually(async () =>
    expect((await stranger.get(`/invitations/${id}`)).gameId).not.toBeNull(),
  );
});

test.each([
  ['suspend', 'PUT', (id: string) => `/accounts/${id}/suspension`, { suspended: true }],
  ['demote', 'PUT', (id: string) => `/accounts/${id}/roles`, { roles: [] }],
  ['erase', 'POST', (id: string) => `/players/${id}/erasure`, undefined],
])(
  'of the last two admins who %s each other at once, one remains',
  async (_, method, pathOf, body) => {
    const pair = [
      await service.signUp(undefined, 'admin'),
      await service.signUp(undefined, 'admin'),
    ];
    await service.sql('UPDATE accounts SET suspended = true WHERE player_id <> ALL($1)', [
      pair.map(({ id }) => id),
    ]);
    await Promise.all(pair.map((admin, at) => admin.call(method, pathOf(pair[1 - at]!.id), body)));
    const active = await service.sql(
      `SELECT FROM accounts WHERE 'admin' = ANY(roles) AND NOT suspended`,
    );

    const link = await restoreAdmin(service.settings, 'ADMIN');
    await stranger.post('/password-resets', {
      token: link!.path.split('=')[1],
      password: PASSWORD,
    });
    service.admin = await service.logIn('admin');
    expect(active).toHaveLength(1);
    expect((await service.admin.get('/officials-log')).items[0].action).toBe('restored-admin');
  },
);
