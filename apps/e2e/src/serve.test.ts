import { ENGINES } from '@istaka/embedded-db';
import { describeOnEngine, scratchFolder } from '@istaka/embedded-db/testing';
import { waitUntil } from '@istaka/supervisor';
import {
  descendantsOf,
  runIstaka,
  Server,
  START_TIMEOUT_MS,
  survivorsOf,
  TestPlayer,
} from './testing/index.js';

jest.setTimeout(START_TIMEOUT_MS);

const account = { username: 'isil', password: 'yedi harf elli puan', displayName: 'Işıl' };

for (const engine of ENGINES) {
  describeOnEngine(engine)(`istaka serve on ${engine}`, () => {
    let server;
    const statusOf = (path, init?) =>
      fetch(server.url + path, init).then(
        async (response) => (await response.arrayBuffer(), response.status),
        () => 0,
      );
    const accepts = async (path, body) => {
      const headers = { 'content-type': 'application/json' };
      const status = await statusOf(`/api/v1${path}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      return status >= 200 && status < 300;
    };
    const logsIn = () =>
      accepts('/sessions', { username: account.username, password: account.password });
    const children = () => descendantsOf(server.pid).filter(({ parent }) => parent === server.pid);
    const allEnd = async (processes) => {
      await waitUntil(() => survivorsOf(processes).length === 0, 30_000);
      expect(survivorsOf(processes)).toEqual([]);
    };

    beforeAll(async () => {
      server = await Server.start({ engine });
      expect(await accepts('/accounts', account)).toBe(true);
    });
    afterAll(() => server?.stop());

    test('serves the API and the site on one address', async () => {
      expect([await statusOf('/api/v1/health'), await statusOf('/')]).toEqual([200, 200]);
    });

    test('keeps a second server out of its folder', async () => {
      const second = await runIstaka(['serve', '--port', '0', '--data', server.folder]);
      expect(second.stderr).toContain(`in use by another Istaka (process ${server.pid})`);
      expect(second.status).toBe(2);
      expect(await logsIn()).toBe(true);
    });

    test('tells a second server that its port is taken', async () => {
      const second = await runIstaka(['serve', '--data', scratchFolder()], {
        PORT: `${server.port}`,
      });
      expect(second.stderr).toContain(`Port ${server.port} is in use`);
    });

    test('lets a rebuild use its database', async () => {
      const rebuild = await runIstaka(['rebuild'], { ISTAKA_DATA: server.folder });
      expect(rebuild).toMatchObject({ status: 0, stdout: expect.stringContaining('Rebuilt') });
      expect(await logsIn()).toBe(true);
    });

    test("restores an admin's access, and proves a backup, from the command line", async () => {
      const data = { ISTAKA_DATA: server.folder };
      expect((await runIstaka(['restore-admin', 'nobody'], data)).stderr).toContain(
        'no account "nobody"',
      );
      expect((await runIstaka(['restore-admin', account.username], data)).stdout).toContain(
        '/reset?token=',
      );
      const admin = await TestPlayer.logIn(server.url, account.username, account.password);
      await admin.post('/backups');
      expect(await runIstaka(['prove-backup'], data)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('restores'),
      });
      expect((await admin.get('/system')).provenBackup).not.toBeNull();
    });

    test('starts the database, the site and the worker again when they are killed', async () => {
      const killed = children();
      // PostgreSQL has a shell beside it, to shut it down after a kill -9.
      expect(killed).toHaveLength(engine === 'postgres' ? 4 : 3);
      for (const { pid } of killed) process.kill(pid, 'SIGKILL');
      await allEnd(killed);
      const isWhole = async () =>
        children().length === killed.length && (await statusOf('/')) === 200 && logsIn();
      expect(await waitUntil(isWhole, 60_000)).toBe(true);
    });

    test('leaves no process after kill -9, and comes back on the same engine', async () => {
      const started = descendantsOf(server.pid);
      await server.kill();
      await server.startAgain({ engine: 'auto' });
      expect(await logsIn()).toBe(true);
      await allEnd(started);
    });

    test('leaves no process after kill -9, though nothing starts after it', async () => {
      const started = descendantsOf(server.pid);
      await server.kill();
      await allEnd(started);
      await server.startAgain();
    });

    test('comes back when its children are killed with it, and the database is left an orphan', async () => {
      const started = descendantsOf(server.pid);
      const killed = children().filter(({ command }) => !command.includes('postgres -D'));
      expect(killed).toHaveLength(3);
      process.kill(server.pid, 'SIGSTOP');
      for (const { pid } of killed) process.kill(pid, 'SIGKILL');
      await server.kill();
      await server.startAgain();
      expect(await logsIn()).toBe(true);
      await allEnd(started);
    });

    test('has stopped everything by the time it ends', async () => {
      const started = descendantsOf(server.pid);
      expect(await server.stop(engine === 'postgres' ? 'SIGINT' : 'SIGTERM')).toBe(0);
      expect(survivorsOf(started)).toEqual([]);
    });

    test('is not needed for a rebuild', async () => {
      expect((await runIstaka(['rebuild', '--data', server.folder])).status).toBe(0);
    });
  });
}
