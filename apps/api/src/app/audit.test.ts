// The auditor against the real service: first honest, and then lying in every way that it must catch.
import { CannotAudit, type AuditOptions, type Site } from '@istaka/audit';
import { canonicalJson } from '@istaka/record';
import { auditOf, checkpointOf, expectHonest, leavesOfLog, siteOf } from '../testing/audit.js';
import type { Client } from '../testing/client.js';
import { csv, importing } from '../testing/imports.js';
import { OnlineGame, beat } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

const service = useService();
const honest = siteOf(service);
let players: Client[], played: OnlineGame, live: OnlineGame, event: TestTournament;
let list: string, amended: string, imported: string, double: string, remaining: string;

const idOf = async (name: string) =>
  (await service.stranger.get(`/players?search=${name}`)).items[0].playerId;

async function rule(gameId: string, remedies: object[]) {
  const { id } = await service.admin.post(`/games/${gameId}/disputes`, {
    kind: 'score',
    reason: 'Sayım',
  });
  await service.admin.post(`/disputes/${id}/ruling`, {
    decision: 'upheld',
    reason: 'Haklı',
    remedies,
  });
}

beforeAll(async () => {
  const { admin } = service;
  players = await service.players(3);
  played = await OnlineGame.start(players);
  await played.playOut();
  await rule(played.id, [{ type: 'adjust-score', playerId: players[2]!.id, points: 400 }]);
  await rule((await beat(players[0]!, players[1]!)).id, [{ type: 'void-game' }]);
  live = await OnlineGame.start(players);

  const files = importing(service);
  await files.imported(
    csv(
      '2020-01-01,1,Ada Erk,400,Berk Su,300',
      '2020-01-02,2,Ceren Ay,350,Berk Su,350',
      '2020-01-03,3,Deniz Gök,420,Efe Tan,380',
      '2020-01-04,4,Deniz Gök,410,Berk Su,390',
    ),
  );
  await files.withdrawn(await files.imported(csv('2021-01-01,1,Ada Erk,1,Efe Tan,2')));
  await admin.post('/rating-lists', { name: 'Ocak', asOf: '2020-01-31' });
  [double, remaining] = [await idOf('Ceren'), await idOf('Ada')];
  await admin.post(`/players/${double}/merge`, { into: remaining });
  await admin.post(`/players/${await idOf('Deniz')}/erasure`);
  const [first, second] = (await admin.get(`/games?player=${await idOf('Berk')}`)).items;
  await admin.post(`/games/${first.id}/amendment`, { scores: [300, 400], reason: 'Ters' });
  [amended, imported] = [first.id, second.id];

  event = await TestTournament.of(admin, 5);
  for (const round of [1, 2]) {
    await event.publish(round);
    await event.playOut(round);
  }
  await event.publish(3);

  await event.put('/pool', { pool: 'school' });
  const policy = { initial: 1400, provisionalK: 32, establishedK: 16, provisionalGames: 1 };
  await admin.post('/rating-policies', { from: '2020-01-03', ...policy });
  for (const id of [remaining, (await service.signUp()).id])
    await admin.must('PUT', `/players/${id}/initial-rating`, {
      rating: 1800,
      reason: 'Eski liste',
    });
  const rules = { asOf: '2026-03-04', minimumGames: 2 };
  list = (await admin.post('/rating-lists', { name: 'Mart', ...rules })).id;
}, 120_000);

test('an honest site passes after imports, rulings, merges, an erasure and new rating rules, with its own ratings', async () => {
  const { ratings, found } = await expectHonest(service);
  const { items } = await service.stranger.get('/leaderboard');
  expect(ratings).toHaveLength(12);
  expect(items).toMatchObject(ratings);
  expect(found).toMatchObject({
    games: 12,
    verifiedGames: 11,
    tournaments: 1,
    merges: 1,
    lists: 2,
  });
});

test('of plain and of withdrawn results a sample is opened, but every online game and correction', async () => {
  expect((await expectHonest(service, { sample: 1 })).found!.verifiedGames).toBe(5);
});

test('a site that moves on during the audit is not accused', async () => {
  const busyAt = new Set(['leaderboard?limit=200', 'games?limit=200']);
  const busy: Site = {
    async get(path) {
      if (busyAt.delete(path)) await beat(players[1]!, players[2]!);
      return honest.get(path);
    },
  };
  expect((await auditOf(busy)).problems).toEqual([]);
  expect(busyAt.size).toBe(0);
});

test('a copy whose log has outgrown one of its records passes offline', async () => {
  const saved = new Map<string, Uint8Array | null>();
  const amendment = { scores: [400, 301], reason: 'Yine' };
  const saving: Site = {
    async get(path) {
      if (path === 'games?limit=200' && !saved.has(path))
        await service.admin.post(`/games/${amended}/amendment`, amendment);
      return saved.set(path, await honest.get(path)).get(path)!;
    },
  };
  const live = await auditOf(saving);
  const offline = await auditOf(
    { get: async (path) => saved.get(path) ?? null },
    { isSaved: true },
  );
  expect([live.problems, offline.problems]).toEqual([[], []]);
  expect(offline.ratings).toEqual(live.ratings);
});

/** The honest site, but for what `change` does to the answers whose path begins so. */
function lying(start: string, change: (answer: any) => unknown, site = honest): Site {
  return {
    async get(path) {
      const bytes = await site.get(path);
      if (!bytes || !path.startsWith(start)) return bytes;
      const answer = JSON.parse(Buffer.from(bytes).toString());
      return change(answer) === null ? null : Buffer.from(JSON.stringify(answer));
    },
  };
}

async function liesOf(site: Site, options: Partial<AuditOptions> = {}) {
  const { valid, problems } = await auditOf(site, options);
  expect(valid).toBe(problems.length === 0);
  return problems.map(({ code, subject }) => `${code} ${subject}`);
}

describe('a site that shows what its log does not give', () => {
  const without = (id: string) => (page: any) => {
    page.items = page.items.filter((item: any) => (item.id ?? item.playerId) !== id);
  };

  test('a game dropped', async () => {
    expect(await liesOf(lying('games?', without(imported)))).toEqual([`game-dropped ${imported}`]);
    const noRecord = lying(`games/${played.id}/record`, () => null);
    expect(await liesOf(noRecord)).toEqual([`game-dropped ${played.id}`]);
  });

  test('a game added', async () => {
    const id = '00000000-0000-4000-8000-000000000001';
    const site = lying('games?', ({ items }) => items.push({ ...items[0], id }));
    expect(await liesOf(site)).toEqual([`game-not-logged ${id}`]);
  });

  test('a result changed', async () => {
    const site = lying(`games/${imported}`, (game) => game.seats && game.seats[0].score++);
    expect((await auditOf(site)).problems).toEqual([
      {
        code: 'result-changed',
        subject: imported,
        message: `Game ${imported} has scores [351,350], where the log gives [350,350]`,
      },
    ]);
  });

  test('a move changed, or a word list swapped', async () => {
    const moved = lying(`games/${played.id}/record`, ({ events }) => events.splice(9, 1));
    expect(await liesOf(moved)).toEqual([`bad-record ${played.id}`]);
    const noWords: Site = {
      get: async (path) => (path.startsWith('lexicons') ? Buffer.from('AB\n') : honest.get(path)),
    };
    expect(await liesOf(noWords)).toContain(`bad-record ${played.id}`);
  });

  test('a rating nudged, in the database', async () => {
    const nudge = (by: number) =>
      service.sql('UPDATE ratings SET rating = rating + $1 WHERE player_id = $2', [by, remaining]);
    await nudge(2 ** -10);
    expect(await liesOf(honest)).toEqual([`rating-differs ${remaining}`]);
    await nudge(-(2 ** -10));
  });

  test('a player left off the leaderboard, or moved up it', async () => {
    const left = await liesOf(lying('leaderboard?limit', without(remaining)));
    expect(left).toContain(`ranking-differs ${remaining}`);
    const reversed = lying('leaderboard?limit', ({ items }) => items.reverse());
    expect((await liesOf(reversed)).join()).toMatch(/^ranking-differs/);
  });

  test('a merge hidden, or one made in secret', async () => {
    const hidden = lying(`players/${double}`, (player) => (player.playerId = double));
    expect(await liesOf(hidden)).toEqual([`merge-differs ${double}`]);
    const efe = await idOf('Efe');
    await service.sql('UPDATE players SET merged_into = $1 WHERE id = $2', [remaining, efe]);
    expect(await liesOf(honest)).toEqual([`merge-differs ${efe}`]);
    await service.sql('UPDATE players SET merged_into = NULL WHERE id = $1', [efe]);
  });

  test("a pool's rating nudged", async () => {
    const site = lying('leaderboard?pool=board', ({ items }) => items[0] && items[0].rating++);
    expect(await liesOf(site)).toEqual([`rating-differs ${remaining} board`]);
  });

  test('an official list changed, its correction hidden, the list itself, its pool or its printout', async () => {
    const entries = `rating-lists/${list}/entries`;
    for (const site of [
      lying(entries, ({ items }) => items[0].rating++),
      lying(entries, ({ items }) => items.forEach((entry: any) => (entry.correction = 0))),
      lying('rating-lists?', without(list)),
      lying(`rating-lists/${list}`, ({ rules }) => rules && (rules.pool = 'school')),
      lying(`rating-lists/${list}/printout`, ({ entries: rows }) => rows.pop()),
    ])
      expect(await liesOf(site)).toEqual([`list-differs ${list}`]);
  });

  test('a standing reordered', async () => {
    const site = lying(`tournaments/${event.id}`, ({ players: rows }) => {
      [rows[0], rows[1]] = [
        { ...rows[1], rank: 1 },
        { ...rows[0], rank: 2 },
      ];
    });
    expect(await liesOf(site)).toEqual([`standing-differs ${event.id} 1`]);
  });

  test('a game that is shown as less far on than its receipt', async () => {
    const { receipt } = await live.view();
    const { problems, found } = await auditOf(honest, { receipt });
    expect([problems, found!.isReceiptVerified]).toEqual([[], false]);
    const behind = lying(`games/${live.id}/events`, ({ items }) => items.pop());
    expect(await liesOf(behind, { receipt })).toEqual([`receipt-differs ${live.id}`]);
  });

  test('a site that differs and says for ever that it is working gets no verdict', async () => {
    const working = lying('games?', without(imported), {
      get: async (path) => (path === 'log' ? Buffer.from('{"upToDate":false}') : honest.get(path)),
    });
    await expect(auditOf(working, { waitSeconds: 0 })).rejects.toThrow(CannotAudit);
  });
});

describe('a log that is not what it was', () => {
  const withBytes = (start: string, change: (text: string) => string): Site => ({
    async get(path) {
      const bytes = await honest.get(path);
      if (!bytes || !path.startsWith(start)) return bytes;
      return Buffer.from(change(Buffer.from(bytes).toString('latin1')), 'latin1');
    },
  });

  test('an entry changed, or the size under the signature', async () => {
    const entry = withBytes('log/tile/entries', (text) => text.replace('[350,350]', '[351,350]'));
    expect((await auditOf(entry)).problems).toMatchObject([
      { code: 'bad-tile', message: expect.stringMatching(/^Entry \d+, in tile\/entries\/000/) },
    ]);
    const size = withBytes('log/checkpoint', (text) => text.replace(/\n\d+\n/, '\n5\n'));
    expect((await liesOf(size)).join()).toMatch(/^bad-checkpoint/);
  });

  test('a rolled-back log, and then a fork, as when a copy of the data folder is put back', async () => {
    const early = await checkpointOf(service);
    const body = { players: players.map(({ id }) => id) };
    const { id, receipt } = await players[0]!.post('/games', body);
    const late = await checkpointOf(service);
    await expectHonest(service, { since: early, receipt });

    await service.sql('DELETE FROM games WHERE id = $1', [id]);
    await service.sql('DELETE FROM log_entries WHERE position >= $1', [early.size]);
    await service.sql('UPDATE log_head SET size = $1, checkpoint = $2', [early.size, early.served]);
    expect(await liesOf(honest, { since: late, receipt })).toEqual([
      `rolled-back ${late.origin}`,
      `receipt-not-logged ${id}`,
    ]);

    await players[0]!.post('/games', body);
    expect((await auditOf(honest, { since: late })).problems).toMatchObject([
      { code: 'fork', message: expect.stringContaining("it carries the site's signature") },
    ]);
    expect(await liesOf(honest, { since: { ...early, origin: 'istaka/x' } })).toEqual([
      'other-log istaka/x',
    ]);
  });
});

describe('an operator who signs false leaves', () => {
  const forge = (leaf: object) =>
    service.sql('INSERT INTO log_pending (body) VALUES ($1)', [canonicalJson(leaf)]);

  test('an old state of a game, a head that nobody signed, a late back-fill, or a key that nobody vouched for', async () => {
    const leaves = await leavesOfLog(service);
    const old = leaves.find(({ id, result }) => id === played.id && result);
    await forge(old);
    await forge({ ...old, head: { ...old.head, version: 999 } });
    await forge({ ...leaves.find(({ kind }) => kind === 'official'), backFilled: true });
    const { time, publicKey } = leaves[0];
    const signature = old.head.signature;
    await forge({ kind: 'key', time, publicKey: '1'.repeat(64), endorsedBy: publicKey, signature });
    expect((await auditOf(honest)).problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('back to an earlier version'),
      expect.stringContaining('no key of the log has signed'),
      expect.stringContaining('marked as back-filled'),
      expect.stringContaining('does not vouch'),
    ]);
  });

  test("a result that is not its record's", async () => {
    await service.admin.post(`/games/${imported}/disputes`, { kind: 'score', reason: 'Ne' });
    const { stream, ...head } = (await service.stranger.get(`/games/${imported}`)).receipt;
    const leaf = (await leavesOfLog(service)).findLast((each) => each.id === stream && each.head);
    await forge({ ...leaf, head, result: { ...leaf.result, recordingNumber: 0 } });
    expect(await liesOf(honest)).toContain(`result-changed ${imported}`);
  });

  test('lists that do not follow from the results, the day or the list before', async () => {
    const leaves = await leavesOfLog(service);
    const leaf = leaves.findLast(({ kind }) => kind === 'rating-list');
    const { entries, rules, log } = leaf.data;
    const later = new Date(Date.now() + 3_600_000).toISOString();
    const forgeries = {
      'where the log gives': {
        data: { entries: entries.with(0, { ...entries[0], rating: 2900 }) },
      },
      'a day that had not come': { data: { rules: { ...rules, asOf: '2999-01-01' } } },
      'leaves out changes': { time: later, data: { log: { ...log, size: 4 } } },
      'not compared with the list before': { data: { earlier: undefined } },
    };
    for (const [at, forgery] of Object.values(forgeries).entries()) {
      const id = `00000000-0000-4000-8000-00000000010${at}`;
      await forge(
        JSON.parse(
          JSON.stringify({ ...leaf, ...forgery, id, data: { ...leaf.data, ...forgery.data } }),
        ),
      );
    }
    const { problems } = await auditOf(honest);
    expect(
      problems.filter(({ code }) => code === 'false-list').map(({ message }) => message),
    ).toEqual(Object.keys(forgeries).map((words) => expect.stringContaining(words)));
  });

  test('a champion whom the results did not give', async () => {
    await event.playOut(3);
    await event.post('/finish');
    expect(await liesOf(honest)).not.toContain(`false-ranks ${event.id}`);
    const leaf = (await leavesOfLog(service)).findLast(({ type }) => type === 'TournamentFinished');
    const [[first], [second], ...others] = leaf.data.ranks;
    await forge({ ...leaf, version: 999, data: { ranks: [[second, 1], [first, 2], ...others] } });
    expect(await liesOf(honest)).toContain(`false-ranks ${event.id}`);
  });

  test('a leaf of a kind that is not known takes a newer Istaka, but hides no fork', async () => {
    await forge({ kind: 'handicap', time: '2030-01-01T00:00:00.000Z' });
    await expect(auditOf(honest)).rejects.toThrow('takes a newer Istaka');
    const since = { ...(await checkpointOf(service)), root: '0'.repeat(64) };
    expect(await liesOf(honest, { since })).toEqual([`fork ${since.origin}`]);
  });
});
