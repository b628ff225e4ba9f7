import { eventsIn } from '@istaka/event-store';
import {
  createTestDatabase,
  describeOnPostgres,
  query,
  scratchFolder,
} from '@istaka/embedded-db/testing';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, restore } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { settled } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';

describeOnPostgres('an erased person', () => {
  const folder = scratchFolder();
  const list = join(folder, 'own', 'istaka-erasures.txt');
  const backup = join(folder, 'before.backup');
  const service = useService({ env: { ISTAKA_BACKUPS: join(folder, 'own') } });
  const { stranger } = service;
  const TRACES = /ünal|unal|gizli/i;
  const HISTORY =
    'date,round,player1,score1,player2,score2\n2020-01-01,1,Derya Ünal,400,Rakip,300\n';
  const GCG = '#player1 a Derya Ünal\n#player2 b Rakip\n>a: ADET 8H ADET +12 12\n';
  let id: string, dispute: string, number: number;

  /** The tables in which any row, or a file that it holds, tells of them. */
  async function traces(url = service.settings.database.url) {
    const found = [];
    for (const { name } of await query(
      url,
      `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
    )) {
      // The dictionary has these words too.
      if (name === 'lexicon_versions') continue;
      const text = (await query(url, `SELECT t::text AS row FROM "${name}" t`))
        .map(({ row }) => row)
        .join();
      const files = text.replace(/\\x([0-9a-f]+)/g, (_, hex) => Buffer.from(hex, 'hex').toString());
      if (TRACES.test(files)) found.push(name);
    }
    const events = eventsIn(await query(url, 'SELECT * FROM events'));
    return TRACES.test(JSON.stringify(events)) ? [...found, 'packed events'] : found;
  }
  async function imported(file: string) {
    const path = `/results/imports/${(await service.admin.post('/results/imports', file)).id}`;
    return eventually(async () => {
      const done = await service.admin.get(path);
      expect(done).toMatchObject({ stage: 'done', ratingsPending: false });
      return done;
    });
  }

  beforeAll(async () => {
    await imported(HISTORY);
    await service.admin.post('/game-files', GCG);
    id = (await stranger.get('/players?search=derya')).items[0].playerId;
    await service.admin.must('PUT', `/players/${id}/name`, { displayName: 'Derya Ünalan' });
    const event = await TestTournament.create(service.admin);
    const entrant = {
      name: 'Derya Ünalan',
      club: 'Gizli Okul',
      city: 'Gizlişehir',
      birthYear: 1990,
    };
    await event.post('/entrants', { entrants: [entrant, { name: 'Derya Ünalan', player: 'new' }] });
    await service.admin.must('DELETE', event.path('/entrants/2'));
    await service.admin.post('/results/imports?preview=true', HISTORY.replace('400', '401'));
    number = (await stranger.get(`/players/${id}`)).number;
    await service.admin.post(
      '/results/imports?preview=true',
      HISTORY.replace('Ünal', `Ünal #${number}`),
    );
    await service.admin.call('POST', '/results/imports', HISTORY.replace('Rakip', 'Derya Ünal'));
    const players = [{ name: 'Bir' }, { name: 'İki' }];
    const game = await service.admin.post('/results', { players, scores: [400, 300] });
    await settled(stranger, game.id);
    const filing = { kind: 'conduct', reason: 'Derya Ünal karıştı' };
    dispute = (await service.admin.post(`/games/${game.id}/disputes`, filing)).id;
    await backUp(service.settings, backup);
  });

  test('leaves no name in any table, in a preview that was abandoned either', async () => {
    const other = await service.admin.post(
      '/results/imports?preview=true',
      HISTORY.replace('Derya Ünal', 'Başkası'),
    );
    expect(await traces()).toEqual(
      expect.arrayContaining([
        'players',
        'former_names',
        'entrant_clubs',
        'result_imports',
        'notes',
      ]),
    );
    await service.admin.post(`/players/${id}/erasure`);
    await service.admin.post(`/disputes/${dispute}/erasure`);
    expect(await traces()).toEqual([]);
    expect((await service.admin.get(`/results/imports/${other.id}`)).stage).toBe('previewed');
  });

  test('cannot be claimed, merged or named again', async () => {
    const member = await service.signUp();
    expect([
      await member.refusal('POST', `/players/${id}/claims`, {}),
      await service.admin.refusal('POST', `/players/${id}/merge`, { into: member.id }),
      await service.admin.refusal('PUT', `/players/${id}/name`, { displayName: 'Biri' }),
      await service.admin.refusal('PUT', `/players/${id}/details`, { city: 'Van' }),
    ]).toEqual(Array(4).fill('422 player-erased'));
  });

  test('does not come back with a file, whether it is the same or has further games', async () => {
    const longer = `${HISTORY}2020-02-01,1,"ÜNAL, DERYA",410,Rakip,310\n`;
    const preview = await service.admin.post('/results/imports?preview=true', longer);
    expect(preview.review).toMatchObject({
      newNames: [],
      warnings: [{ code: 'erased-name' }, { code: 'erased-name' }],
    });
    await service.admin.post(`/results/imports/${preview.id}/start`, {});
    expect((await imported(HISTORY)).added).toBe(0);
    expect((await service.admin.post('/game-files', GCG)).repeat).toBe(true);
    const event = [
      'date,round,player1,score1,player2,score2,club1,tieBreaks',
      '2021-05-05,1,Derya Ünal,450,Rakip,300,Gizli Okul,none',
    ].join('\n');
    await service.admin.post('/tournaments/imports', event);
    await imported(
      `${HISTORY}2022-01-01,1,Derya Ünalan #${number},420,Rakip,300\n2022-01-01,2,D. Ü. #${number},430,Rakip,300\n`,
    );
    await eventually(async () => expect((await stranger.get(`/players/${id}`)).games).toBe(5));
    expect(await traces()).toEqual([]);
  });

  test('is erased again when an older backup is restored, if the list of erasures is at hand', async () => {
    await eventually(async () =>
      expect(existsSync(list) && readFileSync(list, 'utf8')).toContain(dispute),
    );
    async function restored(...lists: string[]) {
      const database = await createTestDatabase('postgres');
      try {
        const { erased } = await restore(
          { ...service.settings, backupFolder: null, database },
          backup,
          lists,
        );
        return [erased, (await traces(database.url)).length > 0];
      } finally {
        await database.drop();
      }
    }
    expect(await restored()).toEqual([2, false]);
    renameSync(list, `${list}.moved`);
    expect(await restored()).toEqual([undefined, true]);
    expect(await restored(`${list}.moved`)).toEqual([2, false]);
  });
});
