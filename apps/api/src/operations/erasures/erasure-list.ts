// The ids of what was erased, in a file beside the backups: an older backup cannot know them.
import { idSchema } from '@istaka/contracts';
import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';

export function erasureListIn(folder: string): string {
  return join(folder, 'istaka-erasures.txt');
}

/** A line that a crash cut short is passed over: its id is added again on a line of its own. */
export async function readErasureList(file: string): Promise<string[]> {
  const lines = (await readFile(file, 'utf8')).split('\n');
  return lines.flatMap((line) => idSchema.safeParse(line.trim()).data ?? []);
}

/** It only grows, since the folder may hold backups from before this database was restored. */
export async function addToErasureList(file: string, ids: readonly string[]): Promise<void> {
  const listed = new Set(existsSync(file) ? await readErasureList(file) : []);
  const missing = ids.filter((id) => !listed.has(id));
  if (missing.length > 0)
    await appendFile(file, `\n${missing.join('\n')}\n`, { mode: 0o600, flush: true });
}
