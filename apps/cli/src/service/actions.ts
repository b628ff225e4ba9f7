import {
  prepareDatabase,
  readSettings,
  rebuildReadModels,
  restoreAdmin,
  startApi,
  startWorker,
  type RunningApi,
} from '@istaka/api';
import { attachEmbeddedDatabase, openEmbeddedDatabase } from '@istaka/embedded-db';
import { LOOPBACK, runTask, shedMemoryWhenIdle, superviseChild } from '@istaka/supervisor';
import { announce, checkAddress, localUrl } from './address.js';
import { backupFolder, externalDatabase, findDatabase } from './database.js';
import type { Own } from './lifetime.js';
import type { AddressOptions, DataOptions } from './options.js';
import type { Stores } from './worker-process.js';

const SITE_PROCESS = new URL('./site-process.js', import.meta.url);
const DEMO_PROCESS = new URL('./demo-process.js', import.meta.url);
const WORKER_PROCESS = new URL('./worker-process.js', import.meta.url);

export async function serve(own: Own, options: AddressOptions & DataOptions): Promise<void> {
  const given = readSettings(process.env);
  const address = await checkAddress(options);
  // The API listens last, so that its health vouches for the site and the demo too.
  const [{ url, engine, folder, notices }, site] = await Promise.all([
    own(() => findDatabase(options, openEmbeddedDatabase)),
    own(() => superviseChild('site', SITE_PROCESS, localUrl(address))),
  ]);
  for (const notice of notices) console.warn(notice);

  // On the real queues, a demo's worker would take the real jobs.
  const stores: Stores = {
    database: { url, engine, folder },
    redisUrl: options.demo ? null : given.redisUrl,
    backupFolder: backupFolder(options, given.backupFolder),
  };
  const settings = { ...given, ...stores };
  const siteUrl = localUrl({ host: LOOPBACK, port: site.port });
  const jobs = own(() => superviseChild('worker', WORKER_PROCESS, stores));
  // PGlite has one session, whose locks cannot keep two starting processes apart.
  if (engine === 'pglite') await jobs;
  async function listen(): Promise<RunningApi> {
    if (options.demo) {
      console.log('Bots are playing the demo games…');
      await runTask('demo', DEMO_PROCESS, settings);
    }
    return own(() => startApi(settings, { ...address, siteUrl }));
  }
  const [api] = await Promise.all([listen(), jobs]);
  shedMemoryWhenIdle();
  announce(address, api.setupPath);
}

export async function api(own: Own, options: AddressOptions): Promise<void> {
  const given = readSettings(process.env);
  const address = await checkAddress(options);
  const settings = { ...given, database: await externalDatabase() };
  const { setupPath } = await own(() => startApi(settings, { ...address, siteUrl: null }));
  announce(address, setupPath);
}

export async function worker(own: Own): Promise<void> {
  const settings = { ...readSettings(process.env), database: await externalDatabase() };
  await own(() => startWorker(settings));
  console.log('The worker is ready.');
}

export async function migrate({ role }: { role?: string }): Promise<void> {
  const settings = { ...readSettings(process.env), database: await externalDatabase() };
  const password = process.env['ISTAKA_ROLE_PASSWORD'] || null;
  await prepareDatabase(settings, role ? { name: role, password } : null);
  console.log('The database is up to date.');
  if (role) console.log(`${role} can run the api and the worker, and cannot change events.`);
}

export async function rebuild(own: Own, options: DataOptions): Promise<void> {
  const given = readSettings(process.env);
  const database = await own(() => findDatabase(options, attachEmbeddedDatabase));
  const redisUrl = options.demo ? null : given.redisUrl;
  const { streams } = await rebuildReadModels({ ...given, database, redisUrl });
  console.log(`Rebuilt the read models of ${streams} ${streams === 1 ? 'stream' : 'streams'}.`);
}

export async function grantAdmin(own: Own, username: string, options: DataOptions): Promise<void> {
  const given = readSettings(process.env);
  const database = await own(() => findDatabase(options, attachEmbeddedDatabase));
  const link = await restoreAdmin({ ...given, database }, username);
  if (!link)
    throw new Error(`There is no account "${username}". Sign up on the site, and run this again.`);
  console.log(`${username} is an admin, and can log in.`);
  console.log(`For a new password, add this to the site's address within a day: ${link.path}`);
}
