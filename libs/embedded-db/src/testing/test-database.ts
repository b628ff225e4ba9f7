import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { DataFolder, type Engine } from '../data-folder.js';
import { openEmbeddedDatabase } from '../open.js';
import { findPostgres } from '../postgres/binaries.js';
import { scratchFolder } from './scratch-folder.js';

export interface TestDatabase {
  url: string;
  engine: Engine;
  folder?: string;
  drop(): Promise<void>;
}

/** One statement on a connection of its own. */
export async function query(url: string, text: string, values?: unknown[]): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

async function sharedCluster(): Promise<string> {
  if (process.env.TEST_DATABASE_URL) return process.env.TEST_DATABASE_URL;
  const answer = await fetch(process.env.ISTAKA_TEST_CLUSTER!);
  if (!answer.ok) throw new Error(await answer.text());
  return answer.text();
}

async function onPostgres(): Promise<TestDatabase> {
  const cluster = await sharedCluster();
  const name = `istaka_test_${randomBytes(8).toString('hex')}`;
  await query(cluster, `CREATE DATABASE ${name}`);
  const url = new URL(cluster);
  url.pathname = name;
  const drop = async () => void (await query(cluster, `DROP DATABASE ${name} WITH (FORCE)`));
  return { url: url.href, engine: 'postgres', drop };
}

/** PGlite takes eight seconds to make a cluster, so a run makes one and copies it. */
async function copyEmptyPglite(folder: string): Promise<void> {
  const empty = join(process.env.ISTAKA_TEST_FOLDER!, 'empty-pglite');
  if (!existsSync(empty)) {
    const made = new DataFolder(scratchFolder());
    await (await openEmbeddedDatabase({ folder: made.path, engine: 'pglite' })).stop();
    // Another worker may have made one meanwhile.
    if (!existsSync(empty)) renameSync(made.cluster('pglite'), empty);
  }
  cpSync(empty, new DataFolder(folder).cluster('pglite'), { recursive: true });
}

async function onPglite(): Promise<TestDatabase> {
  const folder = scratchFolder();
  await copyEmptyPglite(folder);
  const database = await openEmbeddedDatabase({ folder, engine: 'pglite' });
  return { url: database.url, engine: 'pglite', folder: database.folder, drop: database.stop };
}

/** An empty database: on PostgreSQL where there is one, unless an engine is named. */
export function createTestDatabase(engine?: Engine): Promise<TestDatabase> {
  const hasPostgres = process.env.TEST_DATABASE_URL || findPostgres();
  return (engine ? engine === 'postgres' : hasPostgres) ? onPostgres() : onPglite();
}
