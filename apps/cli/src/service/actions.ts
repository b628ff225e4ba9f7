import {
  prepareDatabase,
  readSettings,
  rebuildReadModels,
  restoreAdmin,
  startApi,
  startWorker,
} from '@istaka/api';
import { attachEmbeddedDatabase } from '@istaka/embedded-db';
import { announce, checkAddress } from './address.js';
import { externalDatabase, findDatabase } from './database.js';
import type { Own } from './lifetime.js';
import type { AddressOptions, DataOptions } from './options.js';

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
