import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { openEmbeddedDatabase } from '../open.js';
import { query, scratchFolder } from '../testing/index.js';
import { findPostgres } from './binaries.js';

/** Programs that tell their version and fail at anything else. */
function install(version, folder = scratchFolder()) {
  mkdirSync(folder, { recursive: true });
  const script = `#!/bin/sh\necho "postgres (PostgreSQL) ${version}"\n[ "$1" = --version ]\n`;
  for (const program of ['initdb', 'postgres', 'pg_ctl']) {
    writeFileSync(join(folder, program), script, { mode: 0o755 });
  }
  return folder;
}

test('a new cluster takes the first complete and recent installation on PATH', () => {
  const [old, partial, recent] = [install('9.6.24'), install('17.2'), install('16.4 (Homebrew)')];
  rmSync(join(partial, 'postgres'));
  const PATH = [old, partial, recent].join(delimiter);
  expect(findPostgres(undefined, { PATH })).toEqual({ folder: recent, major: 16 });
});

test('an existing cluster takes its own major version, even from off PATH', () => {
  const ProgramFiles = scratchFolder();
  const own = install('41.1', join(ProgramFiles, 'PostgreSQL/41/bin'));
  expect(findPostgres(41, { PATH: install('42.0'), ProgramFiles })).toEqual({
    folder: own,
    major: 41,
  });
});

test('a PostgreSQL that cannot make a cluster gives way to PGlite, and says why', async () => {
  jest.replaceProperty(process, 'env', { ...process.env, ISTAKA_POSTGRES_BIN: install('16.4') });
  const database = await openEmbeddedDatabase({ folder: scratchFolder(), engine: 'auto' });
  try {
    expect(database.engine).toBe('pglite');
    expect(database.notices[0]).toContain("PostgreSQL's initdb failed");
    expect(await query(database.url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
  } finally {
    await database.stop();
  }
});
