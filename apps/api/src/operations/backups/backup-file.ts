import { moveIntoPlace } from '@istaka/supervisor';
import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { randomHex } from '../../platform/index.js';

export const BACKUP_FORMAT = { format: 'istaka-backup', formatVersion: 1 } as const;

const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT.format),
  formatVersion: z.int(),
  time: z.string(),
  /** The schema that the rows are in. A restore goes up to it first, and on from it afterwards. */
  migrations: z.array(z.string()),
  /** Where its installation keeps backups, and so the list of later erasures. */
  backupFolders: z.array(z.string()).optional(),
});

const lineSchema = z.union([
  /** Each row is in PostgreSQL's own text form, which is exact for every type. */
  z.object({ table: z.string(), rows: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ end: z.literal(true) }),
  headerSchema,
]);
export type BackupLine = z.infer<typeof lineSchema>;

/** The file is no backup, or not a whole one. */
export class BadBackup extends Error {}

/** Gzipped JSON, an object a line. The file appears only once it is whole and on the disk. */
export async function writeBackupFile(
  file: string,
  lines: AsyncIterable<BackupLine>,
): Promise<void> {
  const partial = `${file}.${randomHex().slice(0, 8)}.partial`;
  const serialise = async function* (): AsyncGenerator<string> {
    for await (const line of lines) yield `${JSON.stringify(line)}\n`;
  };
  try {
    await pipeline(
      serialise,
      createGzip(),
      createWriteStream(partial, { mode: 0o600, flush: true }),
    );
    await moveIntoPlace(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Reads only as fast as lines are taken. Node's `readline` would run 1,024 lines ahead of a restore. */
async function* linesIn(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    const [first = '', ...others] = chunk.split('\n');
    line += first;
    for (const next of others) {
      yield line;
      line = next;
    }
  }
  if (line) yield line;
}

export async function* readBackupFile(file: string): AsyncGenerator<BackupLine> {
  const input = new PassThrough({ encoding: 'utf8' });
  // A failure reaches the reader below as an error of `input`.
  pipeline(createReadStream(file), createGunzip(), input).catch(() => undefined);
  let ended = false;
  try {
    for await (const text of linesIn(input)) {
      const line = lineSchema.parse(JSON.parse(text));
      ended = 'end' in line;
      yield line;
    }
  } catch (cause) {
    throw new BadBackup('not an Istaka backup, or a damaged one', { cause });
  } finally {
    input.destroy();
  }
  if (!ended) throw new BadBackup('the backup is cut short');
}
