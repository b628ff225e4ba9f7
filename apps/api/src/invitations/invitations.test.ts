import { BOT_PLAYER_ID, inboxSchema, offerSchema } from '@istaka/contracts';
import { expectHonest } from '../testing/audit.js';
import { eventually, type Client } from '../testing/client.js';
import { OnlineGame, beat, expectRatings } from '../testing/online-game.js';
import { PASSWORD, useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

const service = useService();
const { stranger } = service;

const withBot = ({ id }: Client) => ({ players: [id, BOT_PLAYER_ID], rules: { starter: id } });

async function botGame(player: Client, more = {}) {
  const { id } = await player.post('/games', { ...withBot(player), ...more });
  const game = new OnlineGame(id, [player]);
  await game.join(player);
  return game;
}

describe('a guest', () => {
  test('plays the bot unrated, and has the same game after signing up', async () => {
    const guest = await service.guest();
    const game = await botGame(guest);
    const rack = await game.rack(guest);
    expect([rack.length, (await game.view()).rated]).toEqual([7, false]);

    const form = { username: 'admin', password: PASSWORD, displayName: 'Eski Konuk' };
    const signUp = '/guests/current/account';
    await service.signUp();
    for (const username of ['admin', 'user1'])
      expect(await guest.refusal('POST', signUp, { ...form, username })).toBe('422 username-taken');
    expect((await guest.get('/sessions/current')).account.guest).toBe(true);
    await guest.post(signUp, { ...form, username: 'konuk' });

    const member = await service.logIn('konuk');
    expect([member.id, await game.rack(member)]).toEqual([guest.id, rack]);
    expect((await guest.get('/sessions/current')).account).toEqual({
      playerId: guest.id,
      username: 'konuk',
      displayName: 'Eski Konuk',
      roles: ['player'],
      suspended: false,
    });
    expect((await stranger.get('/players?search=eski konuk')).items).toHaveLength(1);
    await game.move(member, { type: 'resign' });
    await game.settled();
    expect((await game.verdict()).valid).toBe(true);
  });

  test("gets no other stranger's session by using the same idempotency key", async () => {
    const admit = (digit: string) =>
      stranger.post('/guests', { nonce: digit.repeat(32) }, { 'idempotency-key': '1' });
    expect((await admit('a')).playerId).not.toBe((await admit('b')).playerId);
  });

  test('has three open games, however many are asked for at once, and no rated one', async () => {
    const [guest, member] = [await service.guest(), await service.signUp()];
    const ask = (body: object) => guest.refusal('POST', '/games', body);
    expect(await ask({ ...withBot(guest), rated: true })).toBe('403 guest-unrated');
    expect(await ask({ players: [guest.id, member.id], rated: false })).toBe('403 members-only');
    const rated = await member.post('/invitations', { seats: 2 });
    const accept = ({ id }: any) => guest.refusal('POST', `/invitations/${id}/acceptance`);
    expect(await accept(rated)).toBe('403 guest-unrated');

    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => ask(withBot(guest))));
    expect(answers.filter((answer) => answer === '422 guest-game-limit')).toHaveLength(2);
    const unrated = await member.post('/invitations', { seats: 2, rated: false });
    expect(await accept(unrated)).toBe('422 guest-game-limit');
    const [first] = (await guest.get(`/games?player=${guest.id}`)).items;
    await guest.post(`/games/${first.id}/cancellation`);
    expect((await guest.post(`/invitations/${unrated.id}/acceptance`)).gameId).not.toBeNull();
  });

  test('gets three seats of those that are asked for at once, at full tables or not', async () => {
    const [guest, hosts] = [await service.guest(), await service.players(3)];
    const paths: string[] = [];
    for (const host of hosts) {
      const table = await host.post('/invitations', { seats: 3, rated: false });
      const offer = await host.post('/offers', { clock: { minutes: 10 }, rated: false });
      paths.push(`/invitations/${table.id}/acceptance`, `/offers/${offer.id}/acceptance`);
    }
    const answers = await Promise.all(paths.map((path) => guest.call('POST', path)));
    expect(answers.map(({ body }) => body.code).sort()).toEqual([
      ...Array(3).fill('guest-game-limit'),
      ...Array(3).fill(undefined),
    ]);
  });

  test('is in no list of players, and nobody can seat, enter, claim, merge or promote them', async () => {
    const [guest, member, { admin }] = [await service.guest(), await service.signUp(), service];
    const game = await botGame(guest);
    await game.playTurns(1);
    await eventually(async () => expect((await game.view()).toMove).toBe(guest.id));
    await game.move(guest, { type: 'resign' });
    await game.settled();
    const { displayName, number, ...shown } = await stranger.get(`/players/${guest.id}`);
    expect(shown).toMatchObject({ guest: true, hasAccount: false });

    const list = await admin.post('/rating-lists', { name: 'Liste', asOf: '2020-01-01' });
    for (const path of [
      '/players',
      `/players?search=${displayName}&similar=true`,
      `/players?search=${number}`,
      '/accounts',
      '/likely-doubles',
      '/leaderboard',
      '/leaderboard/export',
      '/records',
      `/players/${BOT_PLAYER_ID}/head-to-head`,
      `/rating-lists/${list.id}/entries`,
    ])
      expect([path, JSON.stringify(await admin.get(path))]).toEqual([
        path,
        expect.not.stringContaining('Misafir'),
      ]);

    const event = await admin.post('/tournaments', {
      name: 'Kupa',
      startsOn: '2026-03-04',
      rounds: [{ system: 'swiss' }],
    });
    const players = [{ playerId: guest.id }, { playerId: member.id }];
    const entrants = [{ name: 'Konuk', player: guest.id }];
    const rating = { rating: 1900, reason: 'Eski' };
    expect([
      await member.refusal('POST', '/games', { players: [member.id, guest.id] }),
      await admin.refusal('POST', '/results', { players, scores: [400, 300] }),
      await admin.refusal('POST', `/tournaments/${event.id}/entrants`, { entrants }),
      await admin.refusal('POST', `/players/${guest.id}/merge`, { into: member.id }),
      await admin.refusal('PUT', `/players/${guest.id}/initial-rating`, rating),
      await member.refusal('POST', `/players/${guest.id}/claims`, {}),
      await admin.refusal('PUT', `/accounts/${guest.id}/roles`, { roles: ['referee'] }),
      await admin.refusal('POST', `/accounts/${guest.id}/reset-link`),
      await stranger.refusal('POST', '/sessions', { username: `guest ${guest.id}`, password: 'x' }),
    ]).toEqual([
      ...Array(4).fill('422 unknown-player'),
      ...Array(4).fill('404 not-found'),
      '401 wrong-credentials',
    ]);
    const typed = await admin.post('/results', {
      players: [{ name: `${displayName} #${number}` }, { playerId: member.id }],
      scores: [400, 300],
    });
    expect(typed.seats[0].playerId).not.toBe(guest.id);
  });

  test('finishes a game but starts none once an admin has switched guests off', async () => {
    const guest = await service.guest();
    const game = await botGame(guest);
    await service.admin.must('PUT', '/guests/admission', { allowed: false });
    expect([
      await stranger.refusal('POST', '/guests', { nonce: 'c'.repeat(32) }),
      await guest.refusal('POST', '/games', withBot(guest)),
      (await stranger.get('/sessions/current')).guestsAllowed,
      (await service.admin.get('/officials-log')).items[0].action,
    ]).toEqual(['403 guests-off', '403 guests-off', false, 'stopped-guests']);
    await game.move(guest, { type: 'resign' });
    await service.admin.must('PUT', '/guests/admission', { allowed: true });
  });

  test('who has left loses the account, and their game keeps its name', async () => {
    const [gone, here] = [await service.guest(), await service.guest()];
    const game = await botGame(gone);
    await gone.must('DELETE', '/sessions/current');
    // A worker cleans up as it starts.
    await service.stopWorker();
    await service.startWorker();
    const accounts = 'SELECT player_id FROM accounts WHERE player_id = ANY($1)';
    await eventually(async () =>
      expect(await service.sql(accounts, [[gone.id, here.id]])).toEqual([{ player_id: here.id }]),
    );
    expect((await stranger.get(`${game.path}/replay`)).names[gone.id]).toMatch(/^Misafir \d+$/);
  });
});

const pair = async () => (await service.players(2)) as [Client, Client];
const inboxOf = async (player: Client) => inboxSchema.parse(await player.get('/inbox'));

async function dealt(id: string, players: Client[]) {
  const game = new OnlineGame(id, players);
  for (const player of players) await game.join(player);
  return game;
}

describe('a game from an invitation', () => {
  const clock = { minutes: 0.002, overtimeMinutes: 0 };

  async function invited(host: Client, other: Client, rules: object = {}) {
    const terms = { seats: 2, rules: { starter: host.id, ...rules } };
    const { id } = await host.post('/invitations', terms);
    return dealt((await other.post(`/invitations/${id}/acceptance`)).gameId, [host, other]);
  }

  test('tells the host, and is aborted unrated if the host never opens it', async () => {
    const [host, other] = await pair();
    const rules = { starter: host.id, clock, joinMinutes: 0.06 };
    const players = [host.id, other.id];
    const { id } = await host.post('/games', { players, rules, awaitsOpening: true });
    const game = new OnlineGame(id, [host, other]);
    await game.join(host);
    expect(await inboxOf(host)).toMatchObject({ unread: 0, expectsGame: true });
    await game.join(other);
    expect(await other.post(`${game.path}/opening`)).toMatchObject({
      status: 'playing',
      timer: null,
      opening: { awaited: [host.id] },
    });
    expect(await inboxOf(host)).toMatchObject({
      unread: 1,
      notices: [{ kind: 'game-started', gameId: id }],
    });
    expect((await inboxOf(other)).notices).toEqual([]);

    await eventually(async () => expect((await game.view()).status).not.toBe('playing'));
    expect(await game.view()).toMatchObject({
      status: 'void',
      voidReason: 'lapsed',
      opening: { awaited: [host.id] },
    });
    expect((await game.verdict()).problems).toEqual([]);
    await expectRatings([host, other], [1500, 1500]);
  });

  test('is lost on time once both have opened it', async () => {
    const [host, other] = await pair();
    const game = await invited(host, other, { clock });
    for (const player of [other, host]) await player.post(`${game.path}/opening`);
    expect((await game.settled()).seats.map(({ place }: any) => place)).toEqual([2, 1]);
    expect((await game.verdict()).problems).toEqual([]);
  });

  test("is played by a program that only moves, whose version another's opening leaves good", async () => {
    const [program, other] = await pair();
    const game = await invited(program, other, { clock: 25 });
    const { version: expectedVersion } = await game.view();
    await other.post(`${game.path}/opening`);
    const pass = { type: 'pass', expectedVersion };
    const moved = await program.post(`${game.path}/moves`, pass);
    expect([moved.opening, moved.timer.stopped, moved.seats[0].usedMs]).toEqual([
      undefined,
      null,
      0,
    ]);
    expect(await other.refusal('POST', `${game.path}/moves`, pass)).toBe('409 version-conflict');
  });
});

describe('the lobby', () => {
  const clock = { minutes: 10, overtimeMinutes: 2 };
  const post = async (host: Client, terms = {}): Promise<string> =>
    (await host.post('/offers', { clock, ...terms })).id;
  const accept = (player: Client, id: string) => player.call('POST', `/offers/${id}/acceptance`);
  const listed = async (reader = stranger) =>
    offerSchema.array().parse((await reader.get('/offers')).items);
  beforeEach(() => service.sql('DELETE FROM offers'));

  test('gives an offer to one of those who accept at once, and tells the rest and the host', async () => {
    const [host, ...takers] = (await service.players(4)) as [Client, ...Client[]];
    const id = await post(host);
    expect(await inboxOf(host)).toMatchObject({ offerId: id, expectsGame: true });
    const answers = await Promise.all(takers.map((taker) => accept(taker, id)));
    expect(answers.map(({ body }) => body.code).sort()).toEqual([
      'offer-taken',
      'offer-taken',
      undefined,
    ]);
    const winner = takers[answers.findIndex(({ status }) => status === 200)]!;
    const { gameId } = (await accept(winner, id)).body;
    expect(await inboxOf(host)).toMatchObject({
      offerId: null,
      notices: [{ kind: 'invitation', gameId, invitationId: id }],
    });
    expect(await (await dealt(gameId, [host, winner])).view()).toMatchObject({
      rated: true,
      rules: { clock },
      opening: { awaited: [host.id, winner.id] },
    });
    expect(await listed()).toEqual([]);
    expect(await host.refusal('DELETE', `/offers/${id}`)).toBe('422 invitation-closed');
  });

  test("makes one game of two hosts who accept each other's offers at once", async () => {
    const [a, b] = await pair();
    const [ofA, ofB] = [await post(a), await post(b)];
    const answers = await Promise.all([accept(a, ofB), accept(b, ofA)]);
    expect(answers.map(({ body }) => body.code).sort()).toEqual(['offer-gone', undefined]);
    expect((await a.get(`/games?player=${a.id}`)).items).toHaveLength(1);
  });

  test('keeps out whom the terms keep out, and says so in the list', async () => {
    const [[host, member], guest] = [await pair(), await service.guest()];
    const outcome = async (taker: Client, terms: object) => {
      const id = await post(host, terms);
      const [offer, another] = await listed(taker);
      const { code = null } = (await accept(taker, id)).body;
      expect([offer!.barredBy, another]).toEqual([code, undefined]);
      return code;
    };
    expect([
      await outcome(member, { minRating: 1501 }),
      await outcome(member, { maxRating: 1499 }),
      await outcome(member, { minRating: 1500, maxRating: 1500 }),
      await outcome(guest, { rated: true }),
      await outcome(guest, { rated: false, minRating: 0 }),
      await outcome(guest, { rated: false }),
    ]).toEqual([
      ...['outside-rating-range', 'outside-rating-range', null],
      ...['guest-unrated', 'guest-unrated', null],
    ]);
    expect([
      await guest.refusal('POST', '/offers', { clock, rated: true }),
      await host.refusal('POST', '/offers', { clock, minRating: 2, maxRating: 1 }),
      (await accept(guest, await post(guest))).body.code,
    ]).toEqual(['403 guest-unrated', '400 malformed', 'duplicate-player']);
    expect(await listed()).toMatchObject([{ rated: false, host: { rating: null } }]);
  });

  test('hides the offer of a host who has left, and shows it again if they are soon back', async () => {
    const [host, other] = await pair();
    const id = await post(host);
    const presence = `/offers/${id}/presence`;
    const away = (time: string) =>
      service.sql('UPDATE offers SET seen_at = now() - $1::interval', [time]);
    await away('31 seconds');
    expect(await other.refusal('PUT', presence)).toBe('422 offer-gone');
    expect([await listed(), (await accept(other, id)).body.code]).toEqual([[], 'offer-gone']);
    await host.must('PUT', presence);
    expect(await listed()).toMatchObject([{ id }]);
    await away('6 minutes');
    expect(await host.refusal('PUT', presence)).toBe('422 offer-gone');

    const next = await post(host);
    for (let times = 0; times < 2; times++) await host.must('DELETE', `/offers/${next}`);
    expect([await listed(), (await accept(other, next)).body.code]).toEqual([[], 'offer-gone']);
  });
});

describe('a rematch', () => {
  test('that both ask for at once is one game, with the same rules and the other starter', async () => {
    const [a, b] = await pair();
    const game = await OnlineGame.start([a, b], { preset: 'tournament', starter: 'draw' });
    const { rules, toMove, lexicon } = await game.view();
    const path = `${game.path}/rematch`;
    expect(await a.refusal('POST', path)).toBe('422 no-rematch');
    await game.move(a, { type: 'resign' });
    await Promise.all([a, b, a, b].map((player) => player.post(path)));

    expect((await a.get(`/games?player=${a.id}`)).items).toHaveLength(2);
    const starter = toMove === a.id ? b.id : a.id;
    expect(await (await dealt((await b.get(path)).gameId, [a, b])).view()).toMatchObject({
      rated: true,
      lexicon,
      rules: { ...rules, starter },
      toMove: starter,
      opening: { awaited: [a.id, b.id] },
    });
    expect(await a.refusal('DELETE', path)).toBe('422 invitation-closed');
  });

  test('can be taken back, runs out, and once declined is asked for only by who declined', async () => {
    const [a, b] = await pair();
    const game = await beat(a, b);
    const path = `${game.path}/rematch`;
    const nobody = { agreed: [], declinedBy: null, gameId: null };
    await a.post(path);
    expect((await inboxOf(b)).notices).toMatchObject([{ kind: 'rematch', gameId: game.id }]);
    expect(await a.must('DELETE', path)).toMatchObject(nobody);
    await a.post(path);
    await service.sql(`UPDATE rematches SET asked_at = now() - interval '11 minutes'`);
    expect(await b.get(path)).toMatchObject(nobody);

    await a.post(path);
    expect(await b.must('DELETE', path)).toMatchObject({ ...nobody, declinedBy: b.id });
    expect((await inboxOf(b)).notices).toEqual([]);
    expect(await a.refusal('POST', path)).toBe('422 rematch-declined');
    expect(await b.post(path)).toMatchObject({ ...nobody, agreed: [b.id] });
    expect((await a.post(path)).gameId).toEqual(expect.any(String));
  });

  test('is accepted by the bot at once, at the same level', async () => {
    const guest = await service.guest();
    const game = await botGame(guest, { botLevel: 'strong' });
    await game.move(guest, { type: 'resign' });
    const { gameId } = await guest.post(`${game.path}/rematch`);
    expect(await guest.get(`/games/${gameId}`)).toMatchObject({
      botLevel: 'strong',
      rated: false,
      rules: { starter: BOT_PLAYER_ID },
    });
  });

  test("is not for a tournament's game, or one from a real board", async () => {
    const [a, b] = await pair();
    const players = [a, b].map(({ id }) => ({ playerId: id }));
    const slip = await service.admin.post('/results', { players, scores: [400, 300] });
    const event = await TestTournament.create(service.admin, { mode: 'online' });
    const entrants = [a, b].map(({ id }, at) => ({ name: `Oyuncu ${at}`, player: id }));
    await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
    await event.publish(1);
    const [paired] = (await a.get(`/games?awaiting=${a.id}`)).items;
    await (await dealt(paired.id, [a, b])).move(a, { type: 'resign' });
    for (const { id } of [slip, paired])
      expect(await a.refusal('POST', `/games/${id}/rematch`)).toBe('422 no-rematch');
  });
});

test('the public log agrees with all of the above', () => expectHonest(service));
