import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Program } from '../rig/program.js';
import { amount, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';

const BACKUP_TASK = new URL('../rig/backup-task.js', import.meta.url);
// Far less than the rows of the larger history take.
const HEAP_MB = 128;

/** In this order, since the last two read the file of the first. */
const TASKS = {
  backup: 'Backing up',
  scheduled: 'A scheduled backup of',
  download: 'Downloading a backup of',
  restore: 'Restoring',
  prove: 'Proving a backup of',
};

async function peakMegabytes(rig: Rig, results: number, task: string): Promise<number> {
  const { databaseUrl, adminToken } = (await rig.history(results)).installation;
  const file = join(rig.folder, 'backups', `${String(results)}.backup`);
  const scratchUrl = await rig.emptyDatabase('restored');
  const program = new Program(BACKUP_TASK, [task, file, scratchUrl, adminToken], {
    DATABASE_URL: databaseUrl,
    NODE_OPTIONS: `--max-old-space-size=${String(HEAP_MB)}`,
  });
  const [, kilobytes] = await program.prints(/Done in (\d+) kB/);
  await program.ended;
  return Number(kilobytes) / 1000;
}

/** Peak memory with the smaller history, beside that with a tenth of it. */
export async function backups(rig: Rig): Promise<Row[]> {
  const results = rig.scale.results / 10;
  const folder = join(rig.folder, 'backups');
  mkdirSync(folder, { recursive: true });
  const rows: Row[] = [];
  for (const [task, words] of Object.entries(TASKS)) {
    const baseline = await peakMegabytes(rig, results / 10, task);
    const own = await peakMegabytes(rig, results, task);
    const work = `${words} ${amount(results, 'results')}: peak memory`;
    rows.push(atMost(1.3, { work, unit: 'MB', own, baseline }));
  }
  rmSync(folder, { recursive: true });
  return rows;
}
