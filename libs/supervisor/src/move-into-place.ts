import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { waitUntil } from './probes.js';
import { codeOf } from './protocol.js';

const PATIENCE_MS = 10_000;
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY'];

/** Windows renames nothing that a reader, such as a virus scanner, has open under either name. */
async function renameWhenFree(from: string, to: string): Promise<void> {
  const renames = (): Promise<boolean> =>
    rename(from, to).then(
      () => true,
      (error: unknown) => {
        if (HELD_OPEN.includes(codeOf(error))) return false;
        throw error;
      },
    );
  if (await waitUntil(renames, PATIENCE_MS)) return;
  throw new Error(`Cannot write ${to}: another program has it open, or it is read-only.`);
}

/** Gives a finished file or folder its name, in a way that outlasts a power cut. */
export async function moveIntoPlace(from: string, to: string): Promise<void> {
  // Windows cannot flush a folder.
  if (process.platform === 'win32') return renameWhenFree(from, to);
  await rename(from, to);
  try {
    const folder = await open(dirname(to));
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    // Nor can some network drives, or a user who may write to the folder and not read it.
    if (!['EINVAL', 'EACCES'].includes(codeOf(error))) throw error;
  }
}
