import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type Client } from '../../testing/client.js';
import { OnlineGame } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService();
const seconds = (count: number) => ({ clock: { minutes: count / 60, overtimeMinutes: 0 } });
let players: Client[];
beforeAll(async () => {
  players = await service.players(2);
});

test('a player whose time runs out forfeits, and a game that nobody joins lapses', async () => {
  const waiting = await players[0]!.post('/games', {
    players: players.map(({ id }) => id),
    rules: { joinMinutes: 0.01 },
  });
  const game = await OnlineGame.start(players, {
    clock: { minutes: 0.005, overtimeMinutes: 0.005 },
  });
  expect((await game.settled()).seats).toMatchObject([
    { left: true, place: 2, score: -10, usedMs: 600 },
    { place: 1, score: 0 },
  ]);
  expect((await game.verdict()).problems).toEqual([]);
  await eventually(async () =>
    expect((await service.stranger.get(`/games/${waiting.id}`)).voidReason).toBe('lapsed'),
  );
});

test('the sweeper enforces a deadline whose job was lost', async () => {
  await service.stopWorker();
  const game = await OnlineGame.start(players, seconds(0.5));
  await service.sql('DELETE FROM outbox');
  await service.startWorker();
  expect((await game.settled()).ending.reason).toBe('one-left');
});

test('a distant deadline costs no job until it nears', async () => {
  await service.stopWorker();
  await OnlineGame.start(players, { preset: 'tournament' });
  expect(await service.sql(`SELECT FROM outbox WHERE job = 'enforce-deadline'`)).toEqual([]);
  await service.startWorker();
});

test("nobody loses on time when the service is down for longer than a player's clock", async () => {
  const game = await OnlineGame.start(players, seconds(5));
  await service.stopApi();
  await sleep(7000); // The outage itself.
  await service.startApi();
  await eventually(async () => expect(await game.eventTypes()).toContain('TimeCredited'));
  expect((await game.move(players[0]!, { type: 'resign' })).seats[0].usedMs).toBeLessThan(5000);
  expect((await game.verdict()).problems).toEqual([]);
});

test('a move that was on its way as an outage ended is not charged for it', async () => {
  const game = await OnlineGame.start(players, seconds(600));
  await service.sql(
    `INSERT INTO outages (began_at, ended_at) VALUES (now(), now() + interval '1 hour')`,
  );
  await service.stopApi();
  await service.startApi();
  await game.move(players[0]!, { type: 'resign' });
  await service.sql('DELETE FROM outages WHERE ended_at > now()');
  expect((await game.eventTypes()).join()).toContain('TimeCredited,PlayerLeft');
  await game.settled();
  expect((await game.verdict()).problems).toEqual([]);
});

test('only a referee who is not playing stops the clock', async () => {
  const game = await OnlineGame.start(players, { preset: 'tournament' });
  const stop = { running: false };
  expect(await players[0]!.refusal('POST', `${game.path}/clock`, stop)).toBe('403 forbidden');
  expect(await service.admin.post(`${game.path}/clock`, stop)).toMatchObject({
    deadline: null,
    timer: { stopped: 'referee' },
  });
  expect(
    (await service.admin.post(`${game.path}/clock`, { running: true })).deadline,
  ).not.toBeNull();
});
