import { DataFolder, openEmbeddedDatabase, type EmbeddedDatabase } from '@istaka/embedded-db';
import { LOOPBACK, runTask, shedMemoryWhenIdle, superviseChild } from '@istaka/supervisor';
import { announce, checkAddress, localUrl } from './address.js';
import { backupFolder, dataFolder, findDatabase } from './database.js';
import type { Own } from './lifetime.js';
import type { AddressOptions, DataOptions } from './options.js';
import type { Stores } from './worker-process.js';

const SITE_PROCESS = new URL('./site-process.js', import.meta.url);
const DEMO_PROCESS = new URL('./demo-process.js', import.meta.url);
const WORKER_PROCESS = new URL('./worker-process.js', import.meta.url);

export async function serve(own: Own, options: AddressOptions & DataOptions): Promise<void> {
  const address = await checkAddress(options);
  // The site starts on another core while this process loads the API.
  const startingSite = own(() => superviseChild('site', SITE_PROCESS, localUrl(address)));

  async function startService(): Promise<void> {
    const openDatabase = (): Promise<EmbeddedDatabase> =>
      own(() => findDatabase(options, openEmbeddedDatabase));
    // The database starts meanwhile too, but a new one is made only after the settings are read.
    const [{ readSettings, startApi }, opened] = await Promise.all([
      import('@istaka/api'),
      new DataFolder(dataFolder(options)).engine() ? openDatabase() : null,
    ]);
    const given = readSettings(process.env);
    const { url, engine, folder, notices } = opened ?? (await openDatabase());
    for (const notice of notices) console.warn(notice);

    // On the real queues, a demo's worker would take the real jobs.
    const stores: Stores = {
      database: { url, engine, folder },
      redisUrl: options.demo ? null : given.redisUrl,
      backupFolder: backupFolder(options, given.backupFolder),
    };
    const settings = { ...given, ...stores };
    const startWorker = (): Promise<unknown> =>
      own(() => superviseChild('worker', WORKER_PROCESS, stores));

    if (options.demo) {
      await startWorker();
      console.log('Bots are playing the demo games…');
      await runTask('demo', DEMO_PROCESS, settings);
    }
    // The API listens after the site and the demo, so that its health vouches for them too.
    const siteUrl = localUrl({ host: LOOPBACK, port: (await startingSite).port });
    const api = await own(() => startApi(settings, { ...address, siteUrl }));
    shedMemoryWhenIdle();
    announce(address, api.setupPath);
    // No page needs the worker, and its jobs wait in the outbox.
    if (!options.demo) await startWorker();
  }

  await Promise.all([startService(), startingSite]);
}
