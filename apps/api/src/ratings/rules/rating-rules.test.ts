import {
  entryListPreviewSchema,
  playerRatingsSchema,
  policyPreviewSchema,
} from '@istaka/contracts';
import { scratchFolder } from '@istaka/embedded-db/testing';
import { POOLS, careersIn, evolveRatingRules, ranked, type RatingHistory } from '@istaka/rating';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { join } from 'node:path';
import { createContext } from '../../app/context.js';
import { backUp, readSettings, rebuildReadModels, restore } from '../../index.js';
import { Database } from '../../platform/index.js';
import { eventually, type Client } from '../../testing/client.js';
import { csv, importing } from '../../testing/imports.js';
import { OnlineGame } from '../../testing/online-game.js';
import { TestService, useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';
import { readRatingHistory } from '../rating-history.js';

const service = useService({ env: { ISTAKA_RATING_K_PROVISIONAL: '60' } });
const folder = scratchFolder();
const { stranger } = service;
const { imported, withdrawn, ratings } = importing(service);
const FIRST = {
  from: null,
  initial: 1500,
  provisionalK: 60,
  establishedK: 20,
  provisionalGames: 30,
};

const idOf = async (name: string) =>
  (await stranger.get(`/players?search=${name}`)).items[0].playerId;
const give = (id: string, rating: number | null, reason = 'Eski liste') =>
  service.admin.must('PUT', `/players/${id}/initial-rating`, { rating, reason });
const pageOf = async (id: string, reader: Client = stranger) =>
  playerRatingsSchema.parse(await reader.get(`/players/${id}/ratings`));
const becomes = (search: string, expected: Record<string, number>) =>
  eventually(async () => expect(await ratings(search)).toEqual(expected));
const lastActions = async (count: number) =>
  (await service.admin.get(`/officials-log?limit=${count}`)).items.map(
    (entry: any) => entry.action,
  );

const lastChanges = async () =>
  Object.fromEntries(
    (await service.admin.get('/officials-log?limit=1')).items[0].changes.map(
      ({ field, before, after }: any) => [field, [before, after]],
    ),
  );

async function playOnline(players: Client[]) {
  const game = await OnlineGame.start(players);
  await game.playTurns(2);
  await game.move(players[1]!, { type: 'resign' });
  await game.settled();
}

describe('the policy', () => {
  test('comes from the settings once, and outlives a rebuild and a start with others', async () => {
    await imported(csv('2020-01-01,1,Kural Bir,400,Kural İki,300'));
    service.settings = { ...service.settings, ratingPolicy: readSettings({}).ratingPolicy };
    await rebuildReadModels(service.settings);
    await service.stopWorker();
    await service.stopApi();
    const output = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
    await service.startApi();
    await service.startWorker();
    const warnings = output.mock.calls.filter(([line]) => String(line).includes('ISTAKA_RATING_'));
    output.mockRestore();

    expect(warnings).toHaveLength(1);
    expect(await ratings('kural')).toEqual({ 'Kural Bir': 1530, 'Kural İki': 1470 });
    expect((await stranger.get('/rating-policies')).items).toEqual([{ ...FIRST, inForce: true }]);
  });

  test('leaves an unused installation open to a restore, which brings its own', async () => {
    const unused = new TestService({ env: { ISTAKA_ADMIN_PASSWORD: '', ISTAKA_RATING_K: '9' } });
    const file = join(folder, 'rules.backup');
    await backUp(service.settings, file);
    await unused.open();
    try {
      const policies = async () => (await unused.stranger.get('/rating-policies')).items;
      expect(await policies()).toMatchObject([{ establishedK: 9 }]);
      await restore(unused.settings, file);
      expect(await policies()).toMatchObject([FIRST]);
    } finally {
      await unused.close();
    }
  });

  test('changes from a day on, as its preview said', async () => {
    const { admin } = service;
    await imported(csv('2021-06-01,1,Kural Üç,400,Kural Dört,300'));
    const policy = { ...FIRST, from: '2021-06-01', initial: 1200, provisionalK: 10 };
    const preview = policyPreviewSchema.parse(await admin.post('/rating-policies/preview', policy));
    expect(
      preview.ratings.map((move) => [preview.names[move.playerId], move.before, move.after]),
    ).toEqual([
      ['Kural Üç', 1530, 1205],
      ['Kural Dört', 1470, 1195],
    ]);

    const later = { ...FIRST, from: '2999-01-01' };
    await admin.post('/rating-policies', later);
    const stale = await admin.call('POST', '/rating-policies', {
      ...policy,
      expectedVersion: preview.version,
    });
    expect(stale).toMatchObject({ status: 409, body: { preview: { replaced: [later] } } });
    const renewed = { ...policy, expectedVersion: stale.body.preview.version };
    await admin.post('/rating-policies', renewed);
    await admin.post('/rating-policies', renewed);

    await becomes('kural', {
      'Kural Bir': 1530,
      'Kural İki': 1470,
      'Kural Üç': 1205,
      'Kural Dört': 1195,
    });
    expect((await stranger.get('/rating-policies')).items).toEqual([
      { ...FIRST, inForce: false },
      { ...policy, inForce: true },
    ]);
    expect(await stranger.get(`/players/${admin.id}`)).toMatchObject({ rating: 1200 });
    expect(await lastChanges()).toMatchObject({
      policyFrom: [null, policy.from],
      initial: [FIRST.initial, 1200],
    });
    expect(await lastActions(3)).toEqual([
      'set-rating-policy',
      'set-rating-policy',
      'imported-results',
    ]);
    await admin.post('/rating-policies', FIRST);
  });
});

describe('an initial rating', () => {
  test('shows before any game, rates the games again, and can be taken back', async () => {
    const newcomer = await service.signUp('Yeni Gelen');
    await give(newcomer.id, 1725.5);
    await give(newcomer.id, 1725.5);
    expect(await stranger.get(`/players/${newcomer.id}`)).toMatchObject({
      rating: 1725.5,
      games: 0,
    });
    expect((await pageOf(newcomer.id)).initial).toMatchObject({ rating: 1725.5, reason: null });
    expect((await pageOf(newcomer.id, newcomer)).initial?.reason).toBe('Eski liste');

    await imported(csv('2020-01-01,1,Usta Ak,400,Usta Kara,400'));
    const id = await idOf('Usta Ak');
    await give(id, 1900);
    await becomes('usta', { 'Usta Ak': 1875.45, 'Usta Kara': 1524.55 });
    await give(id, null);
    await becomes('usta', { 'Usta Ak': 1500, 'Usta Kara': 1500 });
    expect((await pageOf(id)).initial).toBeNull();
    expect(await lastChanges()).toEqual({ initialRating: [1900, null] });
    expect(await lastActions(4)).toEqual([
      'took-back-initial-rating',
      'gave-initial-rating',
      'imported-results',
      'gave-initial-rating',
    ]);
  });

  test('is refused for oneself, for nobody, out of range and without a reason', async () => {
    const { admin } = service;
    const refusal = (id: string, body: object) =>
      admin.refusal('PUT', `/players/${id}/initial-rating`, {
        rating: 1600,
        reason: 'Liste',
        ...body,
      });
    const id = await idOf('Usta Ak');
    expect(await refusal(admin.id, {})).toBe('403 forbidden');
    expect(await refusal('00000000-0000-4000-8000-000000000001', {})).toBe('404 not-found');
    for (const body of [{ rating: 0 }, { rating: 1e6 }, { rating: undefined }, { reason: ' ' }])
      expect(await refusal(id, body)).toBe('400 malformed');
  });

  test('follows a merge into games that are older than any of its own, and its undoing', async () => {
    const { playerId } = await service.admin.post('/players', { displayName: 'Başka Yazım' });
    await give(playerId, 1900);
    const into = await idOf('Usta Kara');
    await service.admin.post(`/players/${playerId}/merge`, { into });
    await becomes('usta', { 'Usta Ak': 1524.55, 'Usta Kara': 1875.45 });
    expect((await pageOf(into)).initial?.rating).toBe(1900);
    await service.admin.must('DELETE', `/players/${playerId}/merge`);
    await becomes('usta', { 'Usta Ak': 1500, 'Usta Kara': 1500 });
  });

  test('keeps its reasons out of the log, and an erasure deletes them all', async () => {
    const { id } = await service.signUp('Silinecek Kişi');
    await give(id, 1600, 'Gizli ilk');
    await give(id, 1650, 'Gizli son');
    const reasons = () => service.sql(`SELECT FROM notes WHERE text LIKE 'Gizli%'`);
    expect(await reasons()).toHaveLength(2);
    expect(JSON.stringify(await service.events())).not.toContain('Gizli');
    await service.admin.post(`/players/${id}/erasure`);
    expect(await reasons()).toEqual([]);
    expect((await pageOf(id, service.admin)).initial).toMatchObject({ rating: 1650, reason: null });
  });

  test("comes from an entry list's typed ratings, for those who are new unless chosen", async () => {
    const director = await service.signUp('Liste Yöneticisi', 'director');
    const event = await TestTournament.create(director);
    await event.post('/entrants', {
      entrants: [
        { name: 'Liste Birinci', rating: 1800 },
        { name: 'Usta Ak', rating: 1900 },
        { name: 'Liste Yöneticisi', rating: 2000 },
        { name: 'Reytingsiz' },
        { name: 'Sıfır Yazılmış', rating: 0 },
      ],
    });
    const preview = async (choice: object) =>
      entryListPreviewSchema.parse(await event.post('/initial-ratings/preview', choice));
    expect((await preview({})).entrants).toMatchObject([
      { number: 1, rating: 1800, chosen: true },
      { number: 2, earlierGames: 1, chosen: false },
      { number: 3, own: true, chosen: false },
    ]);
    const reason = 'Federasyon listesi';
    const refusal = (more: object) => event.refusal('/initial-ratings', { reason, ...more });
    expect(await refusal({ entrants: [3] })).toBe('403 forbidden');
    expect(await refusal({ entrants: [4] })).toBe('422 unknown-entrant');
    const entrants = [1, 2];
    expect(await refusal({ entrants, expectedVersion: (await preview({})).version })).toBe(
      '409 version-conflict',
    );

    const { version, ratingsMoved } = await preview({ entrants });
    expect(ratingsMoved).toBe(2);
    expect(
      await event.post('/initial-ratings', { entrants, reason, expectedVersion: version }),
    ).toEqual({ given: 2 });
    await becomes('usta', { 'Usta Ak': 1875.45, 'Usta Kara': 1524.55 });

    // The rating keeps them in the register.
    await director.must('DELETE', event.path('/entrants/1'));
    expect((await pageOf(await idOf('Liste Birinci'), director)).initial).toMatchObject({
      rating: 1800,
      reason,
    });
  });
});

describe('pools and titles', () => {
  let one: Client, other: Client;
  const board = async (query: string) =>
    (await stranger.get(`/leaderboard?search=havuz&${query}`)).items;

  test('a game counts overall and in its own pool, with every filter and in the export', async () => {
    [one, other] = [await service.signUp('Havuz Bir'), await service.signUp('Havuz İki')];
    const players = [{ playerId: other.id }, { playerId: one.id }];
    await service.admin.post('/results', { players, scores: [400, 300], playedOn: '2022-01-01' });
    await playOnline([one, other]);
    await becomes('havuz', { 'Havuz Bir': 1505.13, 'Havuz İki': 1494.87 });
    await becomes('havuz&pool=board', { 'Havuz Bir': 1470, 'Havuz İki': 1530 });
    const online = await board('pool=online');
    expect(online).toMatchObject([
      { rank: 1, playerId: one.id, rating: 1530, games: 1, winRate: 1, recentChange: 30 },
      { rank: 2, rating: 1470, recentChange: -30 },
    ]);
    expect(await board('pool=online&asOf=2999-01-01')).toEqual(online);
    expect(await board('pool=online&asOf=2022-01-01')).toEqual([]);
    expect(await board('pool=board&active=true')).toEqual([]);
    expect(await stranger.get('/leaderboard/export?pool=online')).toContain(
      '\r\n1,Havuz Bir,,1530,30,1,1,',
    );
    expect(await stranger.refusal('GET', '/leaderboard?pool=club')).toBe('400 malformed');
    expect((await pageOf(one.id)).pools).toMatchObject([
      { pool: 'board', rating: 1470, games: 1 },
      { pool: 'online', rating: 1530, games: 1, rank: 1 },
    ]);
  });

  test('a tournament is made a school event after it was played, and back', async () => {
    const event = await TestTournament.of(service.admin, 2);
    await event.publish(1);
    await event.playOut(1);
    const rated = { 'Oyuncu 1': 1530, 'Oyuncu 2': 1470 };
    await becomes('oyuncu&pool=board', rated);
    await event.put('/pool', { pool: 'school' });
    await becomes('oyuncu&pool=school', rated);
    expect([await ratings('oyuncu&pool=board'), await ratings('oyuncu')]).toEqual([{}, rated]);
    expect(await event.get('/pool')).toEqual({ pool: 'school' });
    await event.put('/pool', { pool: null });
    await becomes('oyuncu&pool=school', {});
    expect(await lastActions(1)).toEqual(['chose-tournament-pool']);
    expect(await lastChanges()).toEqual({ pool: ['school', null] });
  });

  test('a player bears the highest title whose thresholds they meet today', async () => {
    const title = (name: string, rating: number, minimumGames: number, pool: string | null) => ({
      name,
      rating,
      minimumGames,
      pool,
    });
    const titles = [
      title('Aday', 1495, 2, null),
      title('Ağ Ustası', 1530, 1, 'online'),
      title('Usta', 1531, 0, 'board'),
      title('Emektar', 1500, 3, null),
    ];
    await service.admin.must('PUT', '/titles', { titles });
    expect(await lastChanges()).toMatchObject({ titleRatings: [[], [1531, 1530, 1500, 1495]] });
    expect((await stranger.get('/titles')).titles).toEqual([2, 1, 3, 0].map((at) => titles[at]));
    expect((await board('pool=board')).map((row: any) => row.title)).toEqual(['Aday', 'Ağ Ustası']);
    expect((await pageOf(one.id)).title).toBe('Ağ Ustası');
    await playOnline([other, one]);
    await eventually(async () => expect((await pageOf(one.id)).title).toBeNull());
  });
});

/** As an auditor has it: the rules come from the events themselves. */
async function history(): Promise<RatingHistory> {
  const [stream] = await service.sql(`SELECT id FROM streams WHERE kind = 'rating-rules'`);
  const events: any[] = (await service.events()).filter((event) => event.stream === stream.id);
  const merged = await service.sql(
    'SELECT id, merged_into FROM players WHERE merged_into IS NOT NULL',
  );
  return {
    rules: events.reduce(evolveRatingRules, null),
    aliases: new Map(merged.map((row) => [row.id, row.merged_into])),
    games:
      (await service.sql(`SELECT game_id AS "gameId", played_on::text AS "playedOn", players, places,
        recording_number::int AS "recordingNumber", origin_id AS "originId", kind = 'online' AS online
      FROM results JOIN games ON id = game_id WHERE results.rated ORDER BY played_on, recording_number`)) as any,
  };
}

async function expectWhatTheCoreGives() {
  await eventually(async () =>
    expect((await service.admin.get('/system')).projections.ratingsPending).toBe(false),
  );
  const whole = await history();
  for (const pool of [null, ...POOLS]) {
    for (const asOf of [undefined, '2015-06-01']) {
      const query = `${pool ? `&pool=${pool}` : ''}${asOf ? `&asOf=${asOf}` : ''}`;
      const careers = careersIn(whole, { pool, asOf });
      const expected = ranked(careers).map((row) => {
        const { wins, lastPlayedOn } = careers.get(row.playerId)!;
        return { ...row, lastPlayedOn, winRate: wins / row.games };
      });
      expect((await stranger.get(`/leaderboard?limit=200${query}`)).items).toMatchObject(expected);
    }
  }
}

test('after any mix of changes, the tables are exactly what the core gives for the whole history', async () => {
  const { admin } = service;
  const names = ['Arda', 'Berk', 'Ceren', 'Defne', 'Efe', 'Figen', 'Gül', 'Hakan', 'Irmak', 'Jale'];
  const ids: string[] = [];
  for (const displayName of names)
    ids.push((await admin.post('/players', { displayName })).playerId);
  const accounts = await service.players(2);
  const imports: string[] = [];
  const dayOf = (at: number) => `${2010 + (at % 10)}-0${1 + (at % 9)}-01`;
  // Each half meets only the other, so that two of one half can be merged.
  const sides = (a: number, b: number) => [a % 5, 5 + (b % 5)] as const;
  const anyone = (at: number) => [...ids, ...accounts.map(({ id }) => id)][at % 12]!;
  const anyImport = (at: number) => `/results/imports/${imports[at % imports.length]}`;
  // Some are refused, as when two have met. Those must change nothing either.
  const attempt = async (method: string, path: string, body?: object) => {
    const { status } = await admin.call(method, path, body);
    expect([200, 201, 204, 422]).toContain(status);
    return status < 300;
  };
  const changes: Record<string, (a: number, b: number) => Promise<unknown>> = {
    async import(a, b) {
      const rows = [0, 1, 2].map((at) => {
        const [one, other] = sides(a + at, b + 2 * at);
        return `${dayOf(a + at * b)},1,${names[one]},${300 + (a % 200)},${names[other]},${300 + (b % 200)}`;
      });
      return imports.push((await imported(csv(...rows))).id);
    },
    pool: (a, b) =>
      attempt('PUT', `${anyImport(a)}/pool`, { pool: ['school', 'online', null][b % 3] }),
    initial: (a, b) => give(anyone(a), b % 4 ? 1000 + b + 1 / 3 : null).then(() => true),
    policy: (a, b) =>
      attempt('POST', '/rating-policies', {
        ...FIRST,
        from: dayOf(a),
        initial: 1000 + b,
        provisionalGames: b % 4,
      }),
    merge: (a, b) =>
      attempt('POST', `/players/${ids[a % 5]}/merge`, {
        into: b % 3 ? ids[b % 5] : accounts[0]!.id,
      }),
    async undo(a) {
      const { items } = await admin.get('/merges');
      return (
        items.length > 0 && attempt('DELETE', `/players/${items[a % items.length].playerId}/merge`)
      );
    },
    async amend(a, b) {
      const games = await service.sql(
        'SELECT game_id FROM results WHERE rated AND origin_id = ANY($1) ORDER BY recording_number',
        [imports],
      );
      return attempt('POST', `/games/${games[a % games.length].game_id}/amendment`, {
        scores: [200 + (b % 400), 401],
        reason: 'Yazım',
      });
    },
    online: (a) => playOnline(a % 2 ? accounts : accounts.toReversed()).then(() => true),
  };
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(changes)),
    fc.noBias(fc.nat(999)),
    fc.noBias(fc.nat(999)),
  );
  const first = [0, 1, 2].map((at) => ['import', at, 7 * at + 1] as const);
  const applied = new Set<string>();
  for (const [kind, a, b] of [...first, ...fc.sample(step, { seed: 14, numRuns: 40 })]) {
    if (await changes[kind]!(a, b)) applied.add(kind);
    await expectWhatTheCoreGives();
  }
  expect([...applied].sort()).toEqual(Object.keys(changes).sort());
  await withdrawn({ id: imports[0]! });
  await expectWhatTheCoreGives();

  const dump = () =>
    Promise.all(
      ['rating_changes', 'pool_ratings', 'rating_rules', 'initial_ratings'].map((table) =>
        service.sql(`SELECT t::text FROM ${table} t ORDER BY 1`),
      ),
    );
  const before = await dump();
  await service.sql('TRUNCATE rating_changes, rating_rules, initial_ratings');
  await rebuildReadModels(service.settings);
  expect(await dump()).toEqual(before);

  const app = await createContext(service.settings);
  const read = await app
    .get(Database)
    .transaction(readRatingHistory)
    .finally(() => app.close());
  const expected = await history();
  expect(read).toEqual(expected);
  expect([...read.rules.initialRatings]).toEqual([...expected.rules.initialRatings]);
});
