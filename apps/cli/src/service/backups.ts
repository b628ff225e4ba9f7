import { BadBackup, backUp, readSettings, restore } from '@istaka/api';
import { attachEmbeddedDatabase, openEmbeddedDatabase } from '@istaka/embedded-db';
import { existsSync } from 'node:fs';
import { UnreadableInput } from '../input.js';
import { findDatabase } from './database.js';
import type { Own } from './lifetime.js';
import type { DataOptions } from './options.js';

export async function backupTo(own: Own, file: string, options: DataOptions): Promise<void> {
  const given = readSettings(process.env);
  const database = await own(() => findDatabase(options, attachEmbeddedDatabase));
  await backUp({ ...given, database }, file);
  console.log(`Wrote ${file}. It holds the signing key and live games' seeds, so keep it safe.`);
}

export async function restoreFrom(own: Own, file: string, options: DataOptions): Promise<void> {
  if (!existsSync(file)) throw new UnreadableInput(file, 'no such file');
  const given = readSettings(process.env);
  const database = await own(() => findDatabase(options, openEmbeddedDatabase));
  try {
    const { held } = await restore({ ...given, database }, file);
    console.log(`Restored ${file}.`);
    if (held > 0)
      console.log(`Online games in play, now held until a referee resumes them: ${held}`);
  } catch (error) {
    throw error instanceof BadBackup ? new UnreadableInput(file, error.message) : error;
  }
}
