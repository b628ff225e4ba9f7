import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { superviseChild, waitUntil } from '@istaka/supervisor';
import pg from 'pg';
import { DataFolder, ENGINES } from './data-folder.js';
import { attachEmbeddedDatabase, openEmbeddedDatabase } from './open.js';
import { readPostmaster } from './postgres/postmaster.js';
import { describeOnEngine, query, scratchFolder } from './testing/index.js';
import { callsDuring, describeWithStrace } from './testing/strace.js';

beforeAll(() => jest.spyOn(console, 'error').mockImplementation());

const KEEPER = new URL('../dist/keeper.js', import.meta.url);

const words = async (url) => (await query(url, 'SELECT word FROM words')).map((row) => row.word);
const answers = (url) => words(url).then(Boolean, () => false);

for (const engine of ENGINES) {
  describeOnEngine(engine)(`a data folder on ${engine}`, () => {
    let folder;
    let database;
    const keeper = () => parseInt(readdirSync(join(folder, 'locks/keeper'))[0]);
    const recovers = async () => {
      await waitUntil(async () => !(await answers(database.url)), 5_000);
      await waitUntil(() => answers(database.url), 30_000);
      expect(await words(database.url)).toEqual(['IŞIĞI']);
    };

    const reopen = async () => {
      await database.stop();
      database = await openEmbeddedDatabase({ folder, engine });
    };
    const reopenWithKeeper = async () => {
      await database.stop();
      const url = new URL(database.url);
      const job = { folder, engine, password: url.password };
      const { port, stop } = await superviseChild('database', KEEPER, job);
      url.port = String(port);
      database = { url: url.href, stop };
    };

    beforeAll(async () => {
      // Below a folder that only its owner may enter, and named as people name them.
      folder = join(scratchFolder(), 'Türkiye Şampiyonası', 'veri');
      mkdirSync(join(folder, 'staging/left-by-an-interrupted-start'), { recursive: true });
      database = await openEmbeddedDatabase({ folder, engine });
      await query(database.url, "CREATE TABLE words AS SELECT 'IŞIĞI' AS word");
    });
    afterAll(() => database.stop());

    test('counts Turkish letters, not bytes', async () => {
      expect(await query(database.url, 'SELECT length(word) FROM words')).toEqual([{ length: 5 }]);
    });

    describeWithStrace('as strace sees it', () => {
      test('a commit is flushed before it is answered', async () => {
        const client = new pg.Client(database.url);
        await client.connect();
        const [{ pid }] = (await client.query('SELECT pg_backend_pid() AS pid')).rows;
        const calls = await callsDuring(engine === 'pglite' ? keeper() : pid, () =>
          client.query('UPDATE words SET word = word'),
        ).finally(() => client.end());
        expect(calls).toMatch(/f(data)?sync\(\d+<[^>]*pg_wal[^>]*>\) += 0[^]*UPDATE 1/);
      });
    });

    test('needs its password, which other users cannot read', async () => {
      const url = new URL(database.url);
      url.password = 'wrong';
      await expect(words(url.href)).rejects.toThrow('password authentication failed');
      expect(statSync(join(folder, 'password')).mode & 0o077).toBe(0);
    });

    test('cannot be opened twice', async () => {
      await expect(openEmbeddedDatabase({ folder, engine })).rejects.toThrow(
        `in use by another Istaka (process ${process.pid})`,
      );
    });

    test('is shared with a command that attaches, and goes on after it', async () => {
      const attached = await attachEmbeddedDatabase({ folder, engine: 'auto' });
      expect(await words(attached.url)).toEqual(['IŞIĞI']);
      await attached.stop();
      expect(await words(database.url)).toEqual(['IŞIĞI']);
    });

    test('comes back at the same address when its keeper is killed', async () => {
      // On PostgreSQL only Windows has a keeper.
      if (engine === 'postgres') await reopenWithKeeper();
      const killed = keeper();
      process.kill(killed, 'SIGKILL');
      expect(await waitUntil(() => keeper() > 0 && keeper() !== killed, 10_000)).toBe(true);
      if (engine === 'postgres') await recovers().finally(reopen);
      else expect(await waitUntil(() => answers(database.url), 30_000)).toBe(true);
    });

    if (engine === 'postgres') {
      test('comes back when the server is killed', async () => {
        process.kill(readPostmaster(join(folder, engine)).pid, 'SIGKILL');
        await recovers();
      });

      test('comes back when the server is killed, though its password file has gone', async () => {
        renameSync(join(folder, 'password'), join(folder, 'aside'));
        process.kill(readPostmaster(join(folder, engine)).pid, 'SIGKILL');
        await recovers().finally(() => renameSync(join(folder, 'aside'), join(folder, 'password')));
      });

      test("starts although a reboot gave the server's process id to another", async () => {
        await database.stop();
        const { port } = new URL(database.url);
        writeFileSync(join(folder, engine, 'postmaster.pid'), `${process.pid}\n/\n0\n${port}\n`);
        database = await openEmbeddedDatabase({ folder, engine });
        expect(await words(database.url)).toEqual(['IŞIĞI']);
      });

      test('names the version of PostgreSQL that it needs', async () => {
        const old = scratchFolder();
        mkdirSync(join(old, engine));
        writeFileSync(join(old, engine, 'PG_VERSION'), '7\n');
        writeFileSync(join(old, 'password'), 'secret');
        await expect(openEmbeddedDatabase({ folder: old, engine: 'auto' })).rejects.toThrow(
          'was made by PostgreSQL 7, which was not found',
        );
      });
    }

    test('is stopped again when its port cannot be written down', async () => {
      await database.stop();
      jest.spyOn(DataFolder.prototype, 'publishPort').mockImplementationOnce(() => {
        throw new Error('no space left on device');
      });
      await expect(openEmbeddedDatabase({ folder, engine })).rejects.toThrow('no space left');
      expect(readdirSync(join(folder, 'locks/keeper'))).toEqual([]);
    });

    test('remembers its engine, and refuses the other', async () => {
      await database.stop();
      const other = ENGINES.find((each) => each !== engine);
      await expect(openEmbeddedDatabase({ folder, engine: other })).rejects.toThrow(
        `holds a ${engine} database`,
      );
      database = await attachEmbeddedDatabase({ folder, engine: 'auto' });
      expect(database.engine).toBe(engine);
      expect(await words(database.url)).toEqual(['IŞIĞI']);
    });
  });
}

test('attaching to a mistyped folder makes no database there', async () => {
  const folder = join(scratchFolder(), 'mistyped');
  await expect(attachEmbeddedDatabase({ folder, engine: 'auto' })).rejects.toThrow('no database');
  expect(existsSync(folder)).toBe(false);
});

test('a file is refused as a data folder', async () => {
  await expect(openEmbeddedDatabase({ folder: __filename, engine: 'auto' })).rejects.toThrow(
    `Cannot use ${__filename} as the data folder`,
  );
});
