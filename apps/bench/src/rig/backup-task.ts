// One thing that is done with a backup, in a process of its own so that its memory can be measured.
import { backUp, proveBackup, readSettings, restore, startApi } from '@istaka/api';
import { dirname } from 'node:path';
import { peakKilobytes } from './peak-memory.js';

const [task = '', file = '', scratchUrl = '', token = ''] = process.argv.slice(2);
const database = { url: process.env['DATABASE_URL'] ?? '', engine: 'postgres' } as const;
const scratch = { ...database, url: scratchUrl };
const settings = { ...readSettings({}), database, backupFolder: dirname(file) };

async function askApi(method: string, path: string): Promise<void> {
  const api = await startApi(settings, { host: '127.0.0.1', port: 0, siteUrl: null });
  const headers = { authorization: `Bearer ${token}` };
  const answer = await fetch(`${api.url}/api/v1${path}`, { method, headers });
  if (!answer.ok) throw new Error(await answer.text());
  await answer.body?.pipeTo(new WritableStream());
  await api.stop();
}

const TASKS: Record<string, () => Promise<unknown>> = {
  backup: () => backUp(settings, file),
  // The route runs the command that the schedule's job runs.
  scheduled: () => askApi('POST', '/backups'),
  download: () => askApi('GET', '/backups/download'),
  restore: () => restore({ ...settings, database: scratch }, file),
  async prove() {
    const { problems } = await proveBackup(settings, scratch, file);
    if (problems.length > 0) throw new Error(problems.join('\n'));
  },
};

const work = TASKS[task];
if (!work) throw new Error(`No task is called ${task}`);
await work();
console.log(`Done in ${String(peakKilobytes())} kB`);
