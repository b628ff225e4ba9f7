import { join, resolve } from 'node:path';
import {
  type EmbeddedDatabase,
  type EmbeddedOptions,
  ENGINES,
  findPostgres,
} from '@istaka/embedded-db';
import { messageOf } from '@istaka/supervisor';
import pg from 'pg';
import type { DataOptions } from './options.js';

const CONNECT_TIMEOUT_MS = 10_000;

function embeddedEngine(): EmbeddedOptions['engine'] {
  const wanted = process.env['ISTAKA_EMBEDDED'] || 'auto';
  const engine = (['auto', ...ENGINES] as const).find((known) => known === wanted);
  if (engine) return engine;
  throw new Error(`ISTAKA_EMBEDDED must be auto, postgres or pglite, not "${wanted}".`);
}

/** Otherwise a mistyped folder would quietly give PGlite. */
function checkPostgresFolder(): void {
  const folder = process.env['ISTAKA_POSTGRES_BIN'];
  if (!folder || findPostgres()) return;
  throw new Error(`ISTAKA_POSTGRES_BIN: ${folder} holds no PostgreSQL 14 or later.`);
}

/** No message repeats the URL, which holds a password. */
export async function externalDatabase(): Promise<EmbeddedDatabase> {
  const url = process.env['DATABASE_URL'] ?? '';
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Error('DATABASE_URL must be set to postgres://USER:PASSWORD@HOST:PORT/DATABASE.');
  }
  try {
    const client = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    });
    await client.connect();
    await client.end();
  } catch (cause) {
    throw new Error(`Cannot connect to DATABASE_URL: ${messageOf(cause)}`, { cause });
  }
  return { url, engine: 'postgres', notices: [], stop: () => Promise.resolve() };
}

export function dataFolder({ data, demo }: DataOptions): string {
  return demo ? join(data, 'demo') : data;
}

/** DATABASE_URL, or else the data folder's database. The demo never touches the real one. */
export function findDatabase(
  options: DataOptions,
  openEmbedded: (options: EmbeddedOptions) => Promise<EmbeddedDatabase>,
): Promise<EmbeddedDatabase> {
  const engine = embeddedEngine();
  checkPostgresFolder();
  return process.env['DATABASE_URL'] && !options.demo
    ? externalDatabase()
    : openEmbedded({ folder: dataFolder(options), engine });
}

export function backupFolder(options: DataOptions, given: string | null): string {
  return resolve((options.demo ? null : given) ?? join(dataFolder(options), 'backups'));
}
