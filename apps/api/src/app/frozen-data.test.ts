// A failure here means that a federation could not upgrade. For a version that was never released,
// and only then, make its files again with npm run freeze:data -- --overwrite.
import { ENGINES } from '@istaka/embedded-db';
import { createTestDatabase, describeOnEngine } from '@istaka/embedded-db/testing';
import { createLexicon } from '@istaka/lexicon';
import { RULES_VERSION } from '@istaka/rules';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { prepareDatabase, readSettings, rebuildReadModels } from '../index.js';
import { expectHonest, leavesOfLog } from '../testing/audit.js';
import type { Client } from '../testing/client.js';
import { filesOf, frozenVersions, readJson } from '../testing/frozen/files.js';
import { OnlineGame, verify } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

function expectBackFilledFirst([start, key, ...leaves]: any[]) {
  expect([start.kind, key.endorsedBy]).toEqual(['start', start.publicKey]);
  const old = leaves.slice(0, leaves.filter(({ backFilled }) => backFilled).length);
  expect(old.filter(({ backFilled }) => !backFilled)).toEqual([]);
  expect(new Set(old.map(({ kind }) => kind))).toEqual(
    new Set(['game', 'merge', 'tournament', 'official']),
  );
}

describe.each(frozenVersions())('what version %s stored', (version) => {
  const files = filesOf(version);
  const { password, answers, live, photo } = readJson(files.expected);
  const records = readdirSync(files.records).map((name) => readJson(join(files.records, name)));
  const lexicon = createLexicon(readFileSync(files.words, 'utf8').trim().split('\n'));
  const verifyOld = (record: unknown) => verify(record, { findLexicon: () => lexicon });

  /** A later version may add fields. */
  async function expectSameAnswers(reader: Client) {
    const found: Record<string, unknown> = {};
    for (const path of Object.keys(answers)) found[path] = await reader.get(path);
    expect(found).toMatchObject(answers);
  }

  test('its exported records verify', () => {
    expect(records.map(verifyOld)).toMatchObject(Array(3).fill({ valid: true, problems: [] }));
  });

  describe('restored into a database that was migrated first', () => {
    const service = useService({
      worker: false,
      restores: { file: files.backup, password },
      async database() {
        const database = await createTestDatabase();
        await prepareDatabase({ ...readSettings({}), database }, null);
        return database;
      },
    });

    test('it gives the same answers', () => expectSameAnswers(service.admin));
  });

  for (const engine of ENGINES) {
    describeOnEngine(engine)(`restored on ${engine}`, () => {
      const service = useService({
        engine,
        // The policy that the version stored must hold, whatever the settings say.
        env: {
          ISTAKA_RATING_INITIAL: '900',
          ISTAKA_RATING_K_PROVISIONAL: '7',
          ISTAKA_LOG_LEVEL: 'error',
        },
        worker: false,
        restores: { file: files.backup, password },
      });

      async function dump() {
        const tables = await service.sql(`SELECT tablename AS name FROM pg_tables
          WHERE schemaname = 'public' AND tablename NOT IN ('heartbeat', 'outages')`);
        const rows: Record<string, unknown> = {};
        for (const { name } of tables)
          rows[name] = await service.sql(`SELECT to_jsonb(t) FROM ${name} t ORDER BY 1`);
        return rows;
      }

      test('it gives the same answers, records and photo', async () => {
        const { admin } = service;
        await expectSameAnswers(admin);
        for (const record of records) {
          const again = await admin.get(`/games/${record.head.stream}/record`);
          expect(again).toMatchObject(record);
          expect(verifyOld(again).problems).toEqual([]);
        }
        const headers = { authorization: `Bearer ${admin.token}` };
        const picture = await fetch(`${service.url}/api/v1${photo.path}`, { headers });
        expect(Buffer.from(await picture.arrayBuffer()).toString('base64')).toBe(photo.base64);
      });

      test('a rebuild changes nothing', async () => {
        const before = await dump();
        await rebuildReadModels(service.settings);
        expect(await dump()).toEqual(before);
        await expectSameAnswers(service.admin);
      });

      test('its live game is held, and then goes on from its own seed', async () => {
        const players: Client[] = [];
        for (const username of live.usernames)
          players.push(await service.logIn(username, password));
        const game = new OnlineGame(live.id, players);
        const { board, toMove, racks } = live;
        expect(await game.view()).toMatchObject({ board, toMove, timer: { stopped: 'restore' } });
        expect(await Promise.all(players.map((player) => game.rack(player)))).toEqual(racks);

        await service.admin.post(`${game.path}/clock`, { running: true });
        const mover = players.find(({ id }) => id === toMove)!;
        await game.move(mover, { type: 'exchange', tiles: await game.rack(mover) });
        await game.move(mover, { type: 'resign' });
        expect(verifyOld(await mover.get(`${game.path}/record`)).problems).toEqual([]);
      });

      test('its games have a version of the rules, and new games name theirs in the log', async () => {
        const { items } = await service.admin.get('/games?limit=200');
        expect(new Set(items.map((game: any) => game.rulesVersion))).toEqual(new Set([1]));
        const opponent = await service.logIn(live.usernames[0], password);
        const game = await OnlineGame.start([service.admin, opponent]);
        const [created] = (await service.admin.get(`${game.path}/events`)).items;
        expect(created.data.rulesVersion).toBe(RULES_VERSION);
      });

      test('it is in the public log once, before what came since, and passes an audit', async () => {
        await service.startWorker();
        const leaves = await leavesOfLog(service);
        // 0.1.0 had no log, so its games are entered now.
        const isBackFilled = version === '0.1.0';
        if (isBackFilled) expectBackFilledFirst(leaves);
        else expect(leaves.filter(({ backFilled }) => backFilled)).toEqual([]);
        expect(leaves.filter(({ id, head }) => id === live.id && head)).toMatchObject([
          isBackFilled ? { status: 'playing', backFilled: true } : { status: 'waiting' },
          { status: 'ended' },
          { status: 'settled' },
        ]);
        expect((await expectHonest(service)).ratings).not.toEqual([]);
      });
    });
  }
});
