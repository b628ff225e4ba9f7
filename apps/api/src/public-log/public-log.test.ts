import { ENGINES } from '@istaka/embedded-db';
import { describeOnEngine, scratchFolder } from '@istaka/embedded-db/testing';
import { canonicalJson, checkpointSigner, publicKeyIn, signNote } from '@istaka/record';
import { sign } from 'node:crypto';
import { join } from 'node:path';
import { backUp, startNewLog } from '../index.js';
import { nodeCryptography } from '../platform/index.js';
import {
  auditOf,
  checkpointOf,
  entriesOfLog,
  expectHonest,
  leavesOfLog,
  siteOf,
} from '../testing/audit.js';
import { csv, importing } from '../testing/imports.js';
import { OnlineGame, beat } from '../testing/online-game.js';
import { PASSWORD, TestService, useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

describe('the public log', () => {
  const service = useService();
  const leavesOf = async (id: string) =>
    (await leavesOfLog(service)).filter((leaf) => leaf.id === id);

  test('begins with its name and first key, under a checkpoint that a published key has signed', async () => {
    const checkpoint = await checkpointOf(service);
    const [{ publicKey }] = (await service.stranger.get('/keys')).items;
    const { origin } = checkpoint;
    expect(checkpointSigner(nodeCryptography, checkpoint, [publicKey])).toBe(publicKey);
    expect((await leavesOfLog(service))[0]).toMatchObject({ origin, publicKey, previous: null });
    const { verifierKey } = await service.stranger.get('/log');
    expect(publicKeyIn(nodeCryptography, verifierKey)).toBe(publicKey);
    const { headers } = await service.stranger.call('GET', '/log/checkpoint');
    expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
      'text/plain; charset=utf-8',
      'no-store',
    ]);
  });

  test("holds a game's commitment from before anyone joined, its end and its result, and no move", async () => {
    const players = await service.players(2);
    const game = await OnlineGame.start(players);
    await game.playTurns(3);
    const { receipt, seedHash } = await game.move(players[0]!, { type: 'resign' });
    const { stream, ...head } = receipt;
    expect(await leavesOf(stream)).toMatchObject([
      { status: 'waiting', head: { version: 1 }, seedHash, started: false },
      { status: 'ended', head, result: null },
      { status: 'settled', rated: true, result: { places: [2, 1] } },
    ]);

    const { items } = await service.stranger.get(`/log/entries?subject=${stream}`);
    const leaves = await leavesOfLog(service);
    expect(items.map(({ index }: any) => leaves[index].status)).toEqual([
      'settled',
      'ended',
      'waiting',
    ]);
  });

  test('shows a deal that was called off', async () => {
    const players = await service.players(2);
    const waiting = await players[0]!.post('/games', { players: players.map(({ id }) => id) });
    await service.admin.post(`/games/${waiting.id}/cancellation`);
    const { path } = await OnlineGame.start(players);
    const { id } = await service.admin.post(`${path}/disputes`, { kind: 'conduct', reason: 'Ne' });
    const ruling = { decision: 'upheld', reason: 'Yeniden', remedies: [{ type: 'void-game' }] };
    await service.admin.post(`/disputes/${id}/ruling`, ruling);
    expect((await expectHonest(service)).found!.calledOff).toEqual({ beforeDeal: 1, afterDeal: 1 });
  });

  test('loses nothing while no worker runs, says when it is late, and takes nothing from a refusal', async () => {
    const { size } = await checkpointOf(service);
    await service.stopWorker();
    const [one, other] = await service.players(2);
    const { id } = await one!.post('/games', { players: [one!.id, other!.id] });
    await one!.refusal('POST', '/games', { players: [one!.id, one!.id] });
    expect(await service.stranger.get('/log')).toMatchObject({ size, upToDate: false });
    const faults = async () => (await service.stranger.get('/health')).faults;
    await service.sql(`UPDATE log_head SET signed_at = now() - interval '1 hour'`);
    expect(await faults()).toBeUndefined();
    await service.sql(`UPDATE log_pending SET created_at = now() - interval '6 minutes'`);
    expect(await faults()).toMatchObject([{ code: 'log-late' }]);
    await service.startWorker();
    expect((await leavesOfLog(service)).slice(size)).toMatchObject([{ id }]);
  });

  test('holds what officials did, but not whose private affair it was', async () => {
    const { admin } = service;
    const { id } = await service.signUp('Zümrüt Gizlioğlu', 'referee');
    await admin.must('PUT', `/accounts/${id}/suspension`, { suspended: true });
    expect((await leavesOfLog(service)).slice(-2)).toMatchObject([
      { kind: 'official', actor: admin.id, action: 'set-roles', id },
      { kind: 'official', actor: admin.id, action: 'suspended-account', id: null },
    ]);
  });

  test("holds a tournament's published rounds and no draft, and splits what is over 64 KiB", async () => {
    const event = await TestTournament.of(service.admin, 4, {
      name: 'Gizlioğlu Kupası',
      unlisted: true,
    });
    await event.publish(1);
    expect((await leavesOf(event.id)).map(({ type }) => type)).toEqual([
      'TournamentCreated',
      'EntrantsAdded',
      'EntrantsChanged',
      'RoundPublished',
    ]);

    await TestTournament.of(service.admin, 600);
    expect(
      (await leavesOfLog(service)).filter(({ kind }) => kind === 'part').length,
    ).toBeGreaterThan(1);
    expect((await expectHonest(service)).found!.tournaments).toBe(2);
  });

  test('has tiles of every width that it ever had, and none beyond its checkpoint', async () => {
    const before = await checkpointOf(service);
    const rows = Array.from(
      { length: 520 },
      (_, at) => `2020-01-01,${at + 1},Ece Gizlioğlu,400,Can Ak,300`,
    );
    await importing(service).imported(csv(...rows));
    await service.admin.post('/rating-lists', { name: 'Gizlioğlu', asOf: '2020-01-01' });
    const { origin, size } = await checkpointOf(service);
    // So the audit below, and the restores, read packed runs as well as text.
    expect(await service.sql('SELECT FROM log_entries WHERE packed IS NOT NULL')).not.toEqual([]);
    const tile = async (path: string) => {
      const answer = await fetch(`${service.url}/api/v1/log/tile/${path}`);
      const { byteLength } = await answer.arrayBuffer();
      return answer.ok ? [byteLength, answer.headers.get('cache-control')] : answer.status;
    };
    expect(await tile('0/000')).toEqual([8192, 'public, max-age=3600']);
    expect(await tile(`1/000.p/2?origin=${origin}`)).toEqual([
      64,
      expect.stringContaining('immutable'),
    ]);
    expect(await tile(`0/000.p/${before.size}`)).toEqual([
      32 * before.size,
      'public, max-age=3600',
    ]);
    const beyond = [`0/002.p/${(size % 256) + 1}`, 'entries/002', '1/000.p/3', '2/000.p/1', '0/0'];
    for (const path of [...beyond, '0/000?origin=other'])
      expect([path, await tile(path)]).toEqual([path, 404]);
    await expectHonest(service, { since: before, sample: 5 });
  });

  test('is canonical JSON, with no name and no tile in it', async () => {
    const entries = await entriesOfLog(service);
    expect(entries.filter((entry) => canonicalJson(JSON.parse(entry)) !== entry)).toEqual([]);
    expect(entries.join()).not.toMatch(/Gizlio|Oyuncu|user\d|"tiles"|"seed"|unlisted|[^ -~]/);
  });

  test('follows a new key, which the old one vouches for', async () => {
    const [{ publicKey: old }] = (await service.stranger.get('/keys')).items;
    const [{ publicKey }] = (await service.admin.post('/keys/rotation')).items;
    await beat(await service.signUp(), await service.signUp());
    const { log } = await expectHonest(service, { trustedKeys: [old], sample: 0 });
    expect(log!.publicKey).toBe(publicKey);
    const { problems } = await auditOf(siteOf(service), {
      trustedKeys: ['0'.repeat(64)],
      sample: 0,
    });
    expect(problems).toMatchObject([{ code: 'untrusted-key' }]);

    const [{ private_key: retired }] = await service.sql(
      'SELECT * FROM signing_keys ORDER BY generation',
    );
    const { origin: name, note } = await checkpointOf(service);
    const signer = {
      name,
      publicKey: old,
      sign: (text: string) => sign(null, Buffer.from(text), retired).toString('hex'),
    };
    const byOldKey = Buffer.from(signNote(nodeCryptography, note.text, signer));
    const get = async (path: string) =>
      path === 'log/checkpoint' ? byOldKey : siteOf(service).get(path);
    expect((await auditOf({ get })).problems).toMatchObject([{ code: 'bad-checkpoint' }]);
  });

  describe.each(ENGINES)('after a restore', (engine) => {
    describeOnEngine(engine)(`on ${engine}`, () => {
      test('is a new log, which names the old one and carries its entries', async () => {
        const file = join(scratchFolder(), 'istaka.backup');
        const [kept, entries] = [await checkpointOf(service), await entriesOfLog(service)];
        await backUp(service.settings, file);
        await beat(await service.signUp(), await service.signUp());
        const lost = await checkpointOf(service);

        const restored = new TestService({ engine, restores: { file, password: PASSWORD } });
        await restored.open();
        try {
          const [start, ...carried] = await entriesOfLog(restored);
          expect(JSON.parse(start!)).toMatchObject({ kind: 'start', previous: kept.served });
          expect(carried).toEqual(entries);
          const state = await restored.stranger.get('/log');
          expect(state.previous).toEqual({ origin: kept.origin, size: kept.size });
          expect(state.origin).not.toBe(kept.origin);

          const third = await startNewLog(restored.settings);
          await restored.admin.post('/keys/rotation');
          const { problems, log } = await auditOf(siteOf(restored), { since: lost, sample: 0 });
          expect(problems).toMatchObject([{ code: 'lost-in-restore' }]);
          expect([log!.origin, ...log!.earlier.map(({ origin }) => origin)]).toEqual([
            third,
            state.origin,
            kept.origin,
          ]);
          await expectHonest(restored, { since: kept, sample: 0 });
        } finally {
          await restored.close();
        }
      });
    });
  });
});
