import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { moveIntoPlace } from '@istaka/supervisor';
import type { DataFolder } from '../data-folder.js';
import type { Installation } from './binaries.js';
import { runProgram } from './program.js';

export async function createCluster(
  installation: Installation,
  folder: DataFolder,
  password: string,
): Promise<void> {
  const staging = folder.freshStaging();
  try {
    writeFileSync(join(staging, 'password'), password, { mode: 0o600 });
    const place = { installation, folder: staging, log: folder.postgresLog };
    const initdb = runProgram(place, 'initdb', (path) => [
      `--pgdata=${join(path, 'cluster')}`,
      `--pwfile=${join(path, 'password')}`,
      '--username=postgres',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
      '--data-checksums',
      '--no-instructions',
    ]);
    if (!(await initdb.ended)) throw initdb.failure();
    await moveIntoPlace(join(staging, 'cluster'), folder.cluster('postgres'));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
