// npm run test:install. TEST_NODE lists Node binaries, as PATH does. The first installs, and each runs.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BOT_PLAYER_ID } from '@istaka/contracts';
import { ENGINES } from '@istaka/embedded-db';
import { describeOnEngine } from '@istaka/embedded-db/testing';
import { waitUntil } from '@istaka/supervisor';
import { launch, WORKSPACE } from './testing/command.js';
import {
  ADMIN_PASSWORD,
  announcedUrl,
  descendantsOf,
  sizeOfPicture,
  survivorsOf,
  TestPlayer,
} from './testing/index.js';

jest.setTimeout(15 * 60_000);

const NODES = (process.env.TEST_NODE ?? process.execPath).split(delimiter);
const pathWith = (node: string) => dirname(node) + delimiter + process.env.PATH;
const NOBODY = 65534;
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
const versionOf = (node: string) => execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();

/** No hook seeds the deals here. The bot answers whatever it is dealt. */
const AS_SHIPPED = { NODE_OPTIONS: process.env.NODE_OPTIONS };

async function npm(args: string[], cwd: string): Promise<string> {
  const { status, stdout, stderr } = await launch(
    'npm',
    args,
    { ...AS_SHIPPED, PATH: pathWith(NODES[0]) },
    { cwd },
  ).ended;
  if (status !== 0) throw new Error(`npm ${args.join(' ')}\n${stderr}`);
  return stdout;
}

/** For each way to install, what `npm install` is given. A git URL sees only what is committed. */
const SOURCES = {
  async tarball(folder: string) {
    const name = await npm(['pack', '--silent', '--pack-destination', folder], WORKSPACE);
    return join(folder, name.trim());
  },
  async git() {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: WORKSPACE, encoding: 'utf8' });
    return `git+${pathToFileURL(WORKSPACE)}#${commit.trim()}`;
  },
};

function everythingIn(folder: string): string[] {
  return [
    folder,
    ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  ];
}

/** A folder's own time also tells of a file that was made and removed again. */
function stateOf(folders: string[]): Set<string> {
  return new Set(folders.flatMap(everythingIn).map((path) => `${path} ${lstatSync(path).mtimeMs}`));
}

/** Uses each part that has files of its own: the jobs, the word list, the pairing thread, the site and its pictures. */
async function useEveryPart(url: string) {
  const admin = await TestPlayer.logIn(url, 'admin', ADMIN_PASSWORD);
  const rules = { starter: BOT_PLAYER_ID };
  const { id } = await admin.post('/games', { players: [admin.id, BOT_PLAYER_ID], rules });
  await admin.post(`/games/${id}/join`, { entropy: 'a'.repeat(64) });
  expect(await waitUntil(async () => (await admin.game(id)).toMove === admin.id, 60_000)).toBe(
    true,
  );
  await admin.move(id, { type: 'resign' });

  const settings = {
    name: 'Kurulum Kupası',
    startsOn: '2026-03-04',
    rounds: [{ system: 'swiss' }],
  };
  const event = `/tournaments/${(await admin.post('/tournaments', settings)).id}`;
  // Enough of them to be paired in a thread.
  const entrants = Array.from({ length: 70 }, (_, at) => ({ name: `Oyuncu ${at}` }));
  const { added } = await admin.post(`${event}/entrants`, { entrants });
  await admin.post(`${event}/entrants/changes`, { entrants: added, status: 'checked-in' });
  await admin.post(`${event}/divisions/1/rounds/1/draft`);
  expect((await admin.post('/backups')).last.files).toMatchObject([{ error: null }]);

  const texts = {
    '/': 'Istaka',
    '/leaderboard': 'Istaka',
    [`/games/${id}`]: 'Istaka Bot',
    [event]: settings.name,
  };
  const assets = new Set<string>();
  for (const [path, text] of Object.entries(texts)) {
    const page = await fetch(url + path);
    const html = await page.text();
    expect([path, page.status, html.includes(text)]).toEqual([path, 200, true]);
    for (const [, asset] of html.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css|svg|png|woff2))/g))
      assets.add(asset);
  }
  expect(await sizeOfPicture(`${url}/games/${id}/picture`)).toBe('1200x630');
  expect(assets.size).toBeGreaterThan(5);
  for (const asset of assets) {
    expect([asset, (await fetch(url + asset, { method: 'HEAD' })).status]).toEqual([asset, 200]);
  }
  return admin.get(`/games/${id}/record`);
}

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let root: string, project: string, home: string, temporary: string;

  beforeAll(async () => {
    // Not the run's scratch folder, which only its owner may enter.
    root = mkdtempSync(join(tmpdir(), 'istaka-install-'));
    chmodSync(root, 0o755);
    [project, home, temporary] = ['project', 'home', 'tmp'].map((name) => join(root, name));
    for (const folder of [project, home, temporary]) mkdirSync(folder);
    writeFileSync(join(project, 'package.json'), '{"private": true}');
    await npm(['install', '--no-audit', '--prefer-offline', await SOURCES[source](root)], project);
    // The user may write everywhere, so that a write that would fail in silence is seen.
    if (user.uid) for (const path of everythingIn(root)) lchownSync(path, user.uid, user.gid);
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  function istaka(node: string, engine: string, ...args: string[]) {
    const env = {
      ...AS_SHIPPED,
      PATH: pathWith(node),
      HOME: home,
      TMPDIR: temporary,
      ISTAKA_DATA: join(root, engine + versionOf(node)),
      ISTAKA_EMBEDDED: engine,
      ISTAKA_ADMIN_PASSWORD: ADMIN_PASSWORD,
    };
    return launch(join(project, 'node_modules/.bin/istaka'), args, env, { cwd: project, ...user });
  }

  for (const [engine, node] of ENGINES.flatMap((engine) =>
    NODES.map((node) => [engine, node] as const),
  )) {
    describeOnEngine(engine)(`with ${engine} on Node ${versionOf(node)}`, () => {
      test('istaka serve runs the whole product as an ordinary user, and writes only to its data folder', async () => {
        const [record, backup] = ['json', 'backup'].map((ending) =>
          join(root, `${engine}.${ending}`),
        );
        const before = stateOf([project, home, temporary]);
        const server = istaka(node, engine, 'serve', '--port', '0');
        const url = await announcedUrl(server);
        const started = descendantsOf(server.child.pid);
        try {
          expect(started.filter(({ command }) => command.startsWith(node))).not.toEqual([]);
          writeFileSync(record, JSON.stringify(await useEveryPart(url)));
          expect(await istaka(node, engine, 'backup', backup).ended).toMatchObject({ status: 0 });
        } finally {
          server.child.kill();
        }
        expect(await server.ended).toMatchObject({ status: 0 });
        expect(survivorsOf(started)).toEqual([]);
        expect(await istaka(node, engine, 'verify', record).ended).toMatchObject({ status: 0 });
        const after = stateOf([project, home, temporary]);
        expect([...after].filter((entry) => !before.has(entry))).toEqual([]);
      });
    });
  }

  describeOnEngine('postgres')('afterwards', () => {
    test.each([ENGINES, ENGINES.toReversed()])(
      'a backup from %s fills %s, but only if that is empty',
      async (from, to) => {
        const restore = (...flags: string[]) =>
          istaka(NODES[0], to, 'restore', join(root, `${from}.backup`), ...flags).ended;
        expect(await restore()).toMatchObject({
          status: 2,
          stderr: expect.stringContaining('never overwrites'),
        });
        expect(await restore('--data', join(root, `new-${to}`))).toMatchObject({ status: 0 });
      },
    );
  });
});
