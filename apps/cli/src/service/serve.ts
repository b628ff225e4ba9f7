import type { RunningApi } from '@istaka/api';
import { openEmbeddedDatabase } from '@istaka/embedded-db';
import { LOOPBACK, runTask, shedMemoryWhenIdle, superviseChild } from '@istaka/supervisor';
import { announce, checkAddress, localUrl } from './address.js';
import { backupFolder, findDatabase } from './database.js';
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

  async function startService(): Promise<RunningApi> {
    const { readSettings, startApi } = await import('@istaka/api');
    const given = readSettings(process.env);
    const { url, engine, folder, notices } = await own(() =>
      findDatabase(options, openEmbeddedDatabase),
    );
    for (const notice of notices) console.warn(notice);

    // On the real queues, a demo's worker would take the real jobs.
    const stores: Stores = {
      database: { url, engine, folder },
      redisUrl: options.demo ? null : given.redisUrl,
      backupFolder: backupFolder(options, given.backupFolder),
    };
    const settings = { ...given, ...stores };
    const jobs = own(() => superviseChild('worker', WORKER_PROCESS, stores));
    // PGlite has one session, whose locks cannot keep two starting processes apart.
    if (engine === 'pglite') await jobs;

    // The API listens last, so that its health vouches for the site and the demo too.
    async function listen(): Promise<RunningApi> {
      if (options.demo) {
        console.log('Bots are playing the demo games…');
        await runTask('demo', DEMO_PROCESS, settings);
      }
      const siteUrl = localUrl({ host: LOOPBACK, port: (await startingSite).port });
      return own(() => startApi(settings, { ...address, siteUrl }));
    }
    return (await Promise.all([listen(), jobs]))[0];
  }

  const [api] = await Promise.all([startService(), startingSite]);
  shedMemoryWhenIdle();
  announce(address, api.setupPath);
}
