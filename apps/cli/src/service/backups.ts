import {
  BadBackup,
  backUp,
  lastBackupFile,
  proveBackup,
  readSettings,
  restore,
  startNewLog,
} from '@istaka/api';
import { attachEmbeddedDatabase, openEmbeddedDatabase } from '@istaka/embedded-db';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UnreadableInput } from '../input.js';
import { backupFolder, findDatabase } from './database.js';
import type { Own } from './lifetime.js';
import type { DataOptions, RestoreOptions } from './options.js';

const NEW_LOG =
  'The public log goes on under a new name, since whatever was logged after the backup is lost.';

export async function backupTo(own: Own, file: string, options: DataOptions): Promise<void> {
  const given = readSettings(process.env);
  const database = await own(() => findDatabase(options, attachEmbeddedDatabase));
  await backUp(
    { ...given, database, backupFolder: backupFolder(options, given.backupFolder) },
    file,
  );
  console.log(`Wrote ${file}. It holds the signing key and live games' seeds, so keep it safe.`);
}

export async function restoreFrom(own: Own, file: string, options: RestoreOptions): Promise<void> {
  const lists = options.erasures ? [options.erasures] : [];
  const missing = [file, ...lists].find((each) => !existsSync(each));
  if (missing !== undefined) throw new UnreadableInput(missing, 'no such file');
  const given = readSettings(process.env);
  const database = await own(() => findDatabase(options, openEmbeddedDatabase));
  try {
    const settings = {
      ...given,
      database,
      backupFolder: backupFolder(options, given.backupFolder),
    };
    const { held, leftOut = [], erased } = await restore(settings, file, lists);
    console.log(`Restored ${file}.`);
    console.log(NEW_LOG);
    if (erased)
      console.log(`People who were erased after it was written, and now again: ${erased}`);
    if (leftOut.length > 0)
      console.log(`Left out, as they are not Istaka's: ${leftOut.join(', ')}`);
    if (held > 0)
      console.log(`Online games in play, now held until a referee resumes them: ${held}`);
  } catch (error) {
    throw error instanceof BadBackup ? new UnreadableInput(file, error.message) : error;
  }
}

export async function renewLog(own: Own, options: DataOptions): Promise<void> {
  const given = readSettings(process.env);
  const database = await own(() => findDatabase(options, attachEmbeddedDatabase));
  console.log(`The public log is now ${await startNewLog({ ...given, database })}.`);
}

export async function prove(
  own: Own,
  named: string | undefined,
  options: DataOptions,
): Promise<void> {
  const given = readSettings(process.env);
  const settings = {
    ...given,
    database: await own(() => findDatabase(options, attachEmbeddedDatabase)),
  };
  const file = named ?? (await lastBackupFile(settings));
  if (!file)
    throw new Error(
      'No backup has been written yet. Write one with "istaka backup FILE", and name it.',
    );
  if (!existsSync(file)) throw new UnreadableInput(file, 'no such file');

  const folder = join(tmpdir(), `istaka-scratch-${randomUUID()}`);
  await own(() => Promise.resolve({ stop: () => rm(folder, { recursive: true, force: true }) }));
  const scratch = await own(() => openEmbeddedDatabase({ folder, engine: 'auto' }));
  try {
    const { rows, streams, problems } = await proveBackup(settings, scratch, file);
    for (const problem of problems) console.log(problem);
    if (problems.length > 0) process.exitCode = 1;
    else
      console.log(
        `${file} restores: ${rows} rows, and ${streams} streams that agree with this database.`,
      );
  } catch (error) {
    throw error instanceof BadBackup ? new UnreadableInput(file, error.message) : error;
  }
}
