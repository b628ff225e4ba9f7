// npm run test:wine. TEST_WINDOWS_NODE names the node.exe to run, and WINEPREFIX is kept if set.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { scratchFolder } from '@istaka/embedded-db/testing';
import { freePort, isListening, LOOPBACK, waitUntil } from '@istaka/supervisor';
import { launch, type Launched } from './testing/command.js';
import { ADMIN_PASSWORD, playOn, startGame, TestPlayer } from './testing/index.js';

const START_MS = 10 * 60_000;
jest.setTimeout(START_MS + 60_000);

const CTRL_C = '\x03';
const wine = {
  WINEPREFIX: process.env.WINEPREFIX ?? scratchFolder(),
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};

function windowsNode(): string {
  if (process.env.TEST_WINDOWS_NODE) return process.env.TEST_WINDOWS_NODE;
  const prefix = join(scratchFolder(), 'node');
  const flags = ['--yes', '--prefix', prefix, '--platform', 'win-64', '--channel', 'conda-forge'];
  const env = { ...process.env, CONDA_OVERRIDE_WIN: '10' };
  execFileSync('micromamba', ['create', ...flags, 'nodejs=22'], { env });
  return join(prefix, 'node.exe');
}

const folder = join(scratchFolder(), 'Türkiye Şampiyonası');
let port: number;
let url: string;
let server: Launched;
let players: TestPlayer[];

/** Wine's console draws the screen, so spaces and line ends are not as they were written. */
const screen = () => stripVTControlCharacters(server.output()).replace(/\s/g, '');

beforeAll(async () => {
  const node = windowsNode();
  execFileSync('wine', ['winecfg', '-v', 'win10'], { env: { ...process.env, ...wine } });
  port = await freePort();
  url = `http://${LOOPBACK}:${port}`;
  // Node needs a terminal here, which `script` gives it. The flag has lost its `--`, as in PowerShell.
  const npmStart = `wine "$NODE_EXE" "$NPM_CLI" start --ignore-scripts --port ${port}`;
  // The terminal outlives npm, which on Windows leaves at Ctrl-C without waiting for the server.
  const command = `trap : INT; ${npmStart}; sleep 60`;
  server = launch('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
    ...wine,
    WINEPATH: dirname(node),
    NODE_EXE: node,
    NPM_CLI: join(dirname(node), 'node_modules/npm/bin/npm-cli.js'),
    NODE_OPTIONS: undefined,
    ISTAKA_DATA: folder,
    ISTAKA_ADMIN_PASSWORD: ADMIN_PASSWORD,
    ISTAKA_LOG_LEVEL: 'info',
  });
  await waitUntil(() => screen().includes('isready') || server.child.exitCode !== null, START_MS);
  expect(screen()).toContain(`Istakaisreadyat${url}`);
  players = [await TestPlayer.signUp(url, 'Işıl'), await TestPlayer.signUp(url, 'Çağrı')];
});
afterAll(() => server?.child.kill());

test('a game is played to its end, settled and shown', async () => {
  const id = await startGame(players);
  expect((await playOn(id, players)).status).toBe('settled');
  const page = await fetch(`${url}/games/${id}`);
  expect([page.status, await page.text()]).toEqual([200, expect.stringContaining('Çağrı')]);
});

test("what the worker's process prints reaches the terminal", async () => {
  expect(await waitUntil(() => screen().includes('settle-game'), 30_000)).toBe(true);
});

test('a backup is written', async () => {
  const admin = await TestPlayer.logIn(url, 'admin', ADMIN_PASSWORD);
  expect((await admin.post('/backups')).last.files).toMatchObject([{ error: null }]);
});

test('Ctrl-C stops the server and its database', async () => {
  const locks = () =>
    ['owner', 'keeper'].flatMap((lock) => readdirSync(join(folder, 'locks', lock)));
  server.child.stdin.write(CTRL_C);
  await waitUntil(() => locks().length === 0, 60_000);
  expect([locks(), existsSync(join(folder, 'port'))]).toEqual([[], false]);
  expect(await isListening(port)).toBe(false);
});
