import type { Site } from '@istaka/audit';
import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UnreadableInput, readInput, writing } from '../input.js';

const CHECKPOINT = 'log/checkpoint';

/** Only what is signed, or named by a hash, is worth keeping. `log` is a static C2SP log. */
function fileOf(path: string): string | null {
  const [bare = ''] = path.split('?');
  if (bare === CHECKPOINT || bare.startsWith('log/tile/')) return bare;
  if (bare === 'keys') return 'keys.json';
  const [, kind, id] = /^(games|lexicons)\/([\da-f-]+)\/(?:record|words)$/.exec(bare) ?? [];
  if (!kind || !id) return null;
  return kind === 'games' ? `records/${id}.json` : `lexicons/${id}.txt`;
}

export function savedSite(folder: string): Site {
  if (!existsSync(join(folder, CHECKPOINT))) {
    const reason = existsSync(folder)
      ? `has no ${CHECKPOINT}, so it is not a folder that --save wrote to its end`
      : "no such folder. A site's address begins with https:// or http://";
    throw new UnreadableInput(folder, reason);
  }
  return {
    get(path) {
      const file = fileOf(path);
      const isThere = file !== null && existsSync(join(folder, file));
      return isThere ? readInput(join(folder, file)) : Promise.resolve(null);
    },
  };
}

/** Copies to a folder what is read through it. */
export class SavingSite implements Site {
  private checkpoint: Uint8Array | null = null;

  private constructor(
    private readonly site: Site,
    private readonly folder: string,
  ) {}

  /** An earlier copy may be the only proof of a fork, so none is written over. */
  static async into(folder: string, site: Site): Promise<SavingSite> {
    await writing(folder, () => mkdir(folder, { recursive: true }));
    if ((await readdir(folder)).length > 0)
      throw new UnreadableInput(folder, 'is not empty. Give --save a new folder');
    return new SavingSite(site, folder);
  }

  async get(path: string): Promise<Uint8Array | null> {
    const [bytes, file] = [await this.site.get(path), fileOf(path)];
    if (file === CHECKPOINT) this.checkpoint = bytes;
    else if (bytes && file) await this.write(file, bytes);
    return bytes;
  }

  /** The checkpoint goes last, so that a copy that was cut short is not taken for a false log. */
  async finish(): Promise<void> {
    if (this.checkpoint) await this.write(CHECKPOINT, this.checkpoint);
  }

  private write(name: string, bytes: Uint8Array): Promise<void> {
    const file = join(this.folder, name);
    return writing(file, async () => {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, bytes);
    });
  }
}
