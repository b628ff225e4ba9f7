import { describeOnPostgres, scratchFolder } from '@istaka/embedded-db/testing';
import { readdirSync } from 'node:fs';
import { PHOTO, RESULTS } from '../testing/access/world.js';
import { Client, eventually } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { PASSWORD, useService } from '../testing/service.js';

const GCG = '#player1 a Bir\n#player2 b İki\n>a: ADET 8H ADET +12 12\n';
/** What only a request adds to, so that the worker may run meanwhile. */
const COUNTED = [
  'accounts',
  'sessions',
  'password_resets',
  'claims',
  'claim_decisions',
  'officials_log',
  'invitations',
  'offers',
  'rematches',
  'notes',
  'signing_keys',
  'word_lists',
  'word_look_ups',
  'result_imports',
  'tournaments',
  'seasons',
  'rating_list_names',
  'idempotency_keys',
];

describeOnPostgres('a POST with an Idempotency-Key', () => {
  const backups = scratchFolder();
  const service = useService({ env: { ISTAKA_ADMIN_PASSWORD: '', ISTAKA_BACKUPS: backups } });
  const { stranger } = service;
  const sent: string[] = [];
  const secrets = [PASSWORD];
  const counts = () =>
    service.sql(`SELECT ${COUNTED.map((table) => `(SELECT count(*) FROM ${table}) AS ${table}`)}`);

  /** As a double click, and once more as after a lost answer. */
  async function once(caller: Client, path: string, body?: unknown) {
    const headers = { 'idempotency-key': `key ${sent.push(path)}` };
    const send = () => caller.post(path, body, headers);
    const [before] = await counts();
    const [first, second] = await Promise.all([send(), send()]);
    const [after] = await counts();
    const third = await send();

    expect([path, await counts()]).toEqual([path, [after]]);
    // An upload's own row stands for its key, and its answer tells how far it has come.
    const isUpload = /^\/results\/imports(\?|$)/.test(path);
    const kept = isUpload ? 'result_imports' : 'idempotency_keys';
    expect([path, after[kept] - before[kept]]).toEqual([path, 1]);
    if (isUpload) expect([second.id, third.id]).toEqual([first.id, first.id]);
    else expect([path, second, third]).toEqual([path, first, first]);
    const other = `${path}${path.includes('?') ? '&' : '?'}other`;
    expect([path, await caller.refusal('POST', other, body, headers)]).toEqual([
      path,
      '422 idempotency-key-reused',
    ]);
    return first;
  }

  async function member(username: string) {
    await once(stranger, '/accounts', { username, password: PASSWORD, displayName: username });
    const { token, playerId } = await once(stranger, '/sessions', { username, password: PASSWORD });
    secrets.push(token);
    return new Client(() => service.url, playerId, token);
  }

  const moveOf = ({ playerId }: { playerId: string }) => ({
    from: playerId,
    to: { newName: 'Adaş' },
    reason: 'Başkası',
  });

  let admin: Client, a: Client, b: Client;

  test('is applied once: accounts and administration', async () => {
    const token = service.setupPath!.split('=')[1];
    await once(stranger, '/setup', {
      token,
      username: 'admin',
      password: PASSWORD,
      displayName: 'Admin',
    });
    admin = await service.logIn('admin');
    [a, b] = [await member('ayse'), await member('burak')];
    const spare = await member('yedek');
    const link = await once(admin, `/accounts/${spare.id}/reset-link`);
    secrets.push(link.path.split('=')[1]);
    await once(stranger, '/password-resets', { token: secrets.at(-1), password: PASSWORD });
    await once(admin, `/players/${spare.id}/erasure`);
    const guest = await once(stranger, '/guests', { nonce: 'a'.repeat(32) });
    secrets.push(guest.token);
    await once(
      new Client(() => service.url, guest.playerId, guest.token),
      '/guests/current/account',
      {
        username: 'konuk',
        password: PASSWORD,
        displayName: 'Konuk',
      },
    );
    await once(a, '/inbox/read', { until: '2026-01-01T00:00:00Z' });
    await once(admin, '/lexicons?name=Kısa', 'EV\nAT\n');
    await once(admin, '/keys/rotation');
    await once(admin, '/rating-lists', { name: 'Liste', asOf: '2020-01-01' });
    await once(admin, '/backups');
    expect(readdirSync(backups).filter((name) => name.endsWith('.backup'))).toHaveLength(1);
    const figures = { initial: 1400, provisionalK: 40, establishedK: 20, provisionalGames: 30 };
    await once(admin, '/rating-policies', { from: '2026-01-01', ...figures });
    await once(admin, '/system/retry');
    await once(admin, '/system/rebuild');
  });

  test('is applied once: online games and disputes', async () => {
    const invitation = await once(a, '/invitations', { seats: 2 });
    const { gameId } = await once(b, `/invitations/${invitation.id}/acceptance`);
    await once(b, `/games/${gameId}/cancellation`);

    const offer = await once(a, '/offers', { clock: { minutes: 10 } });
    const offered = await once(b, `/offers/${offer.id}/acceptance`);
    const fromLobby = new OnlineGame(offered.gameId, [a, b]);
    for (const player of [a, b]) await fromLobby.join(player);
    await once(a, `${fromLobby.path}/opening`);
    await fromLobby.move(a, { type: 'resign' });
    for (const player of [a, b]) await once(player, `${fromLobby.path}/rematch`);

    const game = `/games/${(await once(a, '/games', { players: [a.id, b.id], rules: { starter: a.id, clock: 25 } })).id}`;
    await once(a, `${game}/join`, { entropy: 'a'.repeat(64) });
    const { version } = await once(b, `${game}/join`, { entropy: 'b'.repeat(64) });
    await once(a, `${game}/moves`, { type: 'pass', expectedVersion: version });
    await once(admin, `${game}/clock`, { running: false });

    const dispute = `/disputes/${(await once(a, `${game}/disputes`, { kind: 'score', reason: 'Sayım' })).id}`;
    const ruling = { decision: 'rejected', reason: 'Doğru' };
    await once(b, `${dispute}/answers`, { text: 'Not' });
    await once(b, `${dispute}/photos`, PHOTO);
    await once(admin, `${dispute}/ruling`, ruling);
    await once(a, `${dispute}/appeal-request`, { text: 'Temyiz' });
    await once(admin, `${dispute}/appeal`, ruling);
    await once(admin, `${dispute}/erasure`);
  });

  test('is applied once: games from a real board, imports, claims and merges', async () => {
    const players = [{ name: 'Bir' }, { name: 'İki' }];
    const started = await once(admin, '/recorded-games', { players });
    const sheet = `/games/${started.id}`;
    const entries = [{ kind: 'pass', seat: 0 }];
    const written = await once(admin, `${sheet}/entries`, {
      expectedVersion: started.version,
      entries,
    });
    const struck = await once(admin, `${sheet}/entries/strike`, {
      expectedVersion: written.version,
    });
    await once(admin, `${sheet}/result`, { expectedVersion: struck.version, declared: [400, 300] });
    await once(admin, '/game-files', GCG);
    await once(admin, '/players', { displayName: 'Kayıtlı' });
    await once(admin, '/seasons', { name: 'Sezon' });
    const { id, seats } = await once(admin, '/results', {
      players: [{ name: 'Üç' }, { name: 'Dört' }],
      scores: [400, 300],
    });
    await once(admin, `/games/${id}/amendment`, { scores: [410, 300], reason: 'Yazım' });
    const again = { players: [{ name: 'Beş Kopya' }, { name: 'Altı Kopya' }], scores: [400, 300] };
    const copied = await admin.post('/recorded-games', { players: again.players });
    await admin.post('/results', again);
    await admin.post(`/games/${copied.id}/result`, { expectedVersion: 1, declared: again.scores });
    await eventually(async () =>
      expect((await admin.get(`/games/${copied.id}`)).copyOf).toBeDefined(),
    );
    await once(admin, `/games/${copied.id}/separation`);
    await once(admin, `/games/${copied.id}/reassignment`, moveOf(copied.seats[0]));

    const upload = `/results/imports/${(await once(admin, '/results/imports?preview=true', RESULTS)).id}`;
    await once(admin, `${upload}/start`, {});
    await eventually(async () => expect((await admin.get(upload)).stage).toBe('done'));
    const [held] = (await admin.get(`/games?inImport=${upload.split('/').at(-1)}`)).items;
    await once(admin, `${upload}/reassignment`, moveOf(held.seats[0]));
    await once(admin, `${upload}/withdrawal`);

    await once(a, `/players/${seats[0].playerId}/claims`, {});
    await once(admin, `/claims/${(await a.get('/claims')).items[0].id}/decision`, {
      approved: true,
    });
    await once(admin, `/players/${seats[1].playerId}/merge`, { into: b.id });
  });

  test('is applied once: a tournament', async () => {
    await once(admin, '/tournaments/imports', RESULTS.replace('Bir', 'Beş').replace('İki', 'Altı'));
    const settings = {
      name: 'Kupa',
      startsOn: '2026-03-04',
      rounds: [{ system: 'swiss' }],
      selfRegistration: true,
      playoff: { players: 2, bestOf: 1 },
    };
    const event = `/tournaments/${(await once(admin, '/tournaments', settings)).id}`;
    const round = `${event}/divisions/1/rounds/1`;
    await once(admin, `${event}/cancellation`);
    await once(admin, `${event}/reopen`);
    await once(a, `${event}/registration`, {});
    await once(admin, `${event}/entrants`, {
      entrants: [{ name: 'Yeni', player: 'new', rating: 1700 }],
    });
    await once(admin, `${event}/initial-ratings`, { reason: 'Eski liste' });
    await once(admin, `${event}/entrants/file`, 'Listeden Biri\nGeç Gelen');
    await once(admin, `${event}/entrants/changes`, { entrants: [1, 2, 3], status: 'checked-in' });
    await once(admin, `${round}/draft`, {});
    await once(admin, `${round}/publication`, {});
    await once(admin, `${round}/late-seat`, { entrant: 4 });
    const tables = [
      [1, 2],
      [3, 4],
    ];
    await once(admin, `${round}/reseating`, { tables });
    await once(admin, `${round}/tables/1/game`);
    const [{ code }] = (await admin.get(`${round}/slip-codes`)).codes;
    secrets.push(code);
    await once(stranger, `${event}/phone-slips/${code}`, { scores: [400, 300] });
    await once(a, `${event}/look-ups`, { words: ['EV'] });
    for (const table of tables)
      await once(admin, `${event}/slips`, {
        scores: table.map((entrant) => ({ entrant, score: 400 + entrant })),
      });
    await admin.post(`${event}/divisions/1/rounds/2/draft`);
    await admin.post(`${event}/divisions/1/rounds/2/publication`);
    await once(admin, `${event}/divisions/1/playoff/review`, { decision: 'redraw', seeds: [1, 2] });
    await admin.must('DELETE', `${event}/divisions/1/rounds/2/publication`);
    await once(admin, `${event}/finish?withoutPlayoff=true`);
    await once(admin, `${event}/entrants/3/disqualification`, {
      games: 'forfeit',
      reason: 'Kopya',
    });
    await once(admin, `${event}/entrants/3/reinstatement`, { reason: 'Yanlış kişi' });
    await once(admin, `${event}/reassignment`, moveOf({ playerId: a.id }));
  });

  test('is stored without the password or token that it held', async () => {
    const stored = JSON.stringify(await service.sql('SELECT * FROM idempotency_keys'));
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  });

  test('is taken by every route that stores something, and each was tried above', async () => {
    const { paths } = await stranger.get('/openapi.json');
    const posts = Object.entries<any>(paths).flatMap(([path, { post }]) =>
      post && !post['x-stores-nothing'] ? { path: path.replace('/api/v1', ''), post } : [],
    );
    const wasSent = (path: string) =>
      sent.some((each) => new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`).test(each));
    expect({
      'without `idempotent` or `storesNothing`': posts
        .filter(({ post }) => !post.parameters.some(({ name }: any) => name === 'Idempotency-Key'))
        .map(({ path }) => path),
      'to add to this file': posts.map(({ path }) => path).filter((path) => !wasSent(path)),
    }).toEqual({ 'without `idempotent` or `storesNothing`': [], 'to add to this file': [] });
  });
});
