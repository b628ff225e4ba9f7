import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createTestDatabase, describeOnPostgres, scratchFolder } from '@istaka/embedded-db/testing';
import { freePort, waitUntil } from '@istaka/supervisor';
import {
  announcedUrl,
  descendantsOf,
  describeInChromium,
  ISTAKA,
  launch,
  openChromium,
  runIstaka,
  Server,
  START_TIMEOUT_MS,
  survivorsOf,
} from './testing/index.js';
import { WORKSPACE } from './testing/command.js';

jest.setTimeout(START_TIMEOUT_MS);

test.each([
  ['PORT', 'eighty'],
  ['ISTAKA_HOST', '192.0.2.1'],
  ['ISTAKA_DATA', __filename],
  ['ISTAKA_EMBEDDED', 'sqlite'],
  ['ISTAKA_POSTGRES_BIN', __dirname],
  ['ISTAKA_RATE_LIMIT', 'sometimes'],
  ['DATABASE_URL', 'mysql://istaka:secret@localhost/istaka'],
])('%s=%s stops the start, by name', async (name, value) => {
  const folder = scratchFolder();
  const { status, stderr } = await runIstaka(['serve'], {
    PORT: '0',
    ISTAKA_DATA: folder,
    [name]: value,
  });
  expect(stderr).toContain(name);
  expect(stderr).not.toContain('secret');
  expect(status).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
});

test('the site does not start without the address of the API', async () => {
  const { status, stderr } = await runIstaka(['web'], { ISTAKA_API_URL: 'api:3000' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('ISTAKA_API_URL')]);
});

test('a database that does not answer stops the start, without showing its password', async () => {
  const DATABASE_URL = `postgres://istaka:secret@127.0.0.1:${await freePort()}/istaka`;
  const { stderr } = await runIstaka(['worker'], { DATABASE_URL });
  expect(stderr).toMatch(/^Cannot connect to DATABASE_URL: .*ECONNREFUSED/);
  expect(stderr).not.toContain('secret');
});

describe('npm start', () => {
  let folder: string;
  beforeAll(() => void (folder = scratchFolder()));

  test.each([
    ['SIGINT', 'npm and all that it started, as by Ctrl-C', ['--']],
    ['SIGINT', 'npm alone', ['--']],
    // PowerShell drops the dashes.
    ['SIGTERM', 'npm alone', []],
  ])('has stopped everything when it ends, after a %s to %s', async (signal, whom, dashes) => {
    // Without prestart, which must not build while other tests run.
    const flags = ['--ignore-scripts', ...dashes, '--port', '0', `--data=${folder}`];
    const npm = launch('npm', ['start', ...flags], {}, { detached: true });
    await announcedUrl(npm);
    const started = descendantsOf(npm.child.pid);
    expect(readdirSync(folder)).toContain('port');
    process.kill(whom === 'npm alone' ? npm.child.pid : -npm.child.pid, signal);
    expect(await once(npm.child, 'exit')).toEqual([0, null]);
    expect(survivorsOf(started)).toEqual([]);
    expect(readdirSync(folder)).not.toContain('port');
  });
});

test.each([
  ['18.20.8', 2],
  ['20.18.1', 2],
  ['20.19.0', 0],
  ['21.7.3', 2],
  ['22.11.0', 2],
  ['22.13.0', 0],
  ['24.10.0', 2],
  ['24.11.0', 0],
  ['26.0.0', 0],
])('on Node %s the command ends with status %i', async (version, expected) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const flags = ['--import', `data:text/javascript,${pretend}`, `${WORKSPACE}/bin/check-node.js`];
  const { status, stderr } = await launch(process.execPath, flags).ended;
  expect([status, stderr.includes(`cannot run on Node ${version}`)]).toEqual([
    expected,
    expected > 0,
  ]);
});

/** Starts the site in the background of a shell, and ends that shell. */
async function orphanedSite(npmEvent?: string) {
  const script = '"$@" & echo "pid $!"; read -r _';
  const command = [process.execPath, ISTAKA, 'web', '--port', '0'];
  const env = {
    npm_lifecycle_event: npmEvent,
    ISTAKA_API_URL: `http://127.0.0.1:${await freePort()}`,
  };
  const shell = launch('sh', ['-c', script, 'sh', ...command], env);
  const url = await announcedUrl(shell);
  shell.child.stdin.end();
  await once(shell.child, 'exit');
  return { url, pid: Number(/pid (\d+)/.exec(shell.output())[1]), ended: shell.ended };
}

test('the server outlives a shell that started it in the background', async () => {
  const { url, pid, ended } = await orphanedSite();
  process.kill(pid, 'SIGHUP');
  // One that npm started does leave with its shell. By then the first has had longer to do so.
  const underNpm = await orphanedSite('start');
  await underNpm.ended;
  expect((await fetch(`${url}/_next/static/none.js`)).status).toBe(404);
  process.kill(pid);
  await ended;
});

describeInChromium('the demo', () => {
  test('shows in a browser, and touches neither the real database nor the real queues', async () => {
    const nowhere = `127.0.0.1:${await freePort()}`;
    const env = { DATABASE_URL: `postgres://${nowhere}/istaka`, REDIS_URL: `redis://${nowhere}` };
    const server = await Server.start({ args: ['--demo'], env });
    const browser = await openChromium();
    try {
      const page = await browser.newPage();
      await page.goto(server.url);
      expect(await page.title()).toContain('Istaka');
      const leaderboard = await (await fetch(`${server.url}/api/v1/leaderboard`)).json();
      expect(leaderboard.items.length).toBeGreaterThan(1);
      expect(readdirSync(server.folder)).toEqual(['demo']);
    } finally {
      await browser.close();
      await server.stop();
    }
  });
});

describeOnPostgres('the roles', () => {
  test('api, worker and web each run alone, and stop cleanly', async () => {
    const database = await createTestDatabase();
    const roles = [];
    const start = (role, env) => {
      roles.unshift(launch(process.execPath, [ISTAKA, role], { PORT: '0', ...env }));
      return roles[0];
    };
    try {
      const apiUrl = await announcedUrl(start('api', { DATABASE_URL: database.url }));
      const worker = start('worker', { DATABASE_URL: database.url });
      const siteUrl = await announcedUrl(start('web', { ISTAKA_API_URL: apiUrl }));
      expect(await waitUntil(() => worker.output().includes('is ready'), 60_000)).toBe(true);
      expect((await fetch(`${apiUrl}/api/v1/health`)).status).toBe(200);
      expect(await (await fetch(siteUrl)).text()).toContain('Istaka');
    } finally {
      for (const { child } of roles) child.kill();
    }
    const ends = await Promise.all(roles.map(({ ended }) => ended));
    expect(ends.map(({ status }) => status)).toEqual([0, 0, 0]);
    await database.drop();
  });
});
