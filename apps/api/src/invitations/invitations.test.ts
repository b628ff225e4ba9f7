import { BOT_PLAYER_ID } from '@istaka/contracts';
import { expectHonest } from '../testing/audit.js';
import { eventually, type Client } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { PASSWORD, useService } from '../testing/service.js';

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

test('the public log agrees with all of the above', () => expectHonest(service));
