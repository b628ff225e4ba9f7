import {
  FalseTile,
  TILE_WIDTH,
  TiledTree,
  checkpointSigner,
  parseCheckpoint,
  utf8Text,
  type Checkpoint,
  type Cryptography,
} from '@istaka/record';
import { z } from 'zod';
import { LeafReader } from './leaf-reader.js';
import { publicKey } from './leaf-schemas.js';
import { Lineage } from './lineage.js';
import { BrokenLog, CannotAudit, problem } from './problems.js';
import type { OnProgress } from './progress.js';
import { REQUESTS_AT_ONCE, readJson, type Site } from './site.js';

const keysSchema = z.object({ items: z.array(z.object({ publicKey })).max(1000) });

interface Signed {
  readonly checkpoint: Checkpoint;
  readonly signer: string;
}

async function readCheckpoint(site: Site, cryptography: Cryptography): Promise<Signed> {
  const bytes = await site.get('log/checkpoint');
  const checkpoint = bytes && parseCheckpoint(utf8Text(bytes));
  if (!checkpoint) throw new CannotAudit('it has no checkpoint of a public log');
  const published = (await readJson(site, 'keys', keysSchema))?.items ?? [];
  const keys = published.map((key) => key.publicKey);
  const signer = checkpointSigner(cryptography, checkpoint, keys);
  if (signer) return { checkpoint, signer };
  const message = 'None of the keys that the site publishes has signed its checkpoint';
  throw new BrokenLog(problem('bad-checkpoint', checkpoint.origin, message));
}

/** A site's log, read whole and checked against its checkpoint. It can follow the log as it grows. */
export class LogCopy {
  readonly lineage: Lineage;
  readonly leaves: LeafReader;

  private constructor(
    private readonly site: Site,
    private readonly cryptography: Cryptography,
    public signed: Signed,
  ) {
    this.lineage = new Lineage(cryptography, signed.checkpoint.origin);
    this.leaves = new LeafReader(cryptography, this.lineage);
  }

  static async read(site: Site, crypto: Cryptography, onProgress: OnProgress): Promise<LogCopy> {
    const copy = new LogCopy(site, crypto, await readCheckpoint(site, crypto));
    await copy.readUpTo(copy.signed, onProgress);
    return copy;
  }

  /** Says whether the log has grown. */
  async catchUp(): Promise<boolean> {
    const [known, next] = [this.signed, await readCheckpoint(this.site, this.cryptography)];
    const { origin, size } = next.checkpoint;
    if (origin !== known.checkpoint.origin)
      throw new CannotAudit('it started a new log during the audit. Try again');
    if (size < known.checkpoint.size)
      throw new BrokenLog(problem('rolled-back', origin, 'The log shrank during the audit'));
    await this.readUpTo(next, () => undefined);
    this.signed = next;
    return size > known.checkpoint.size;
  }

  private async readUpTo({ checkpoint, signer }: Signed, onProgress: OnProgress): Promise<void> {
    const { origin } = checkpoint;
    const tree = new TiledTree(this.cryptography, checkpoint, (path) =>
      this.site.get(`log/${path}?origin=${encodeURIComponent(origin)}`),
    );
    try {
      const known = this.signed.checkpoint;
      if ((await tree.rootAt(known.size)) !== known.root)
        throw new BrokenLog(problem('fork', origin, 'The log forked during the audit'));
      await this.readBundles(tree, onProgress);
    } catch (error) {
      if (!(error instanceof FalseTile)) throw error;
      throw new BrokenLog(problem('bad-tile', error.path, error.message));
    }
    if (this.leaves.keys.all.at(-1) !== signer) {
      const message = 'The checkpoint is not signed with the last key that the log names';
      throw new BrokenLog(problem('bad-checkpoint', origin, message));
    }
  }

  private async readBundles(tree: TiledTree, onProgress: OnProgress): Promise<void> {
    const { hashes } = this.lineage;
    const total = tree.head.size;
    while (hashes.length < total) {
      const first = Math.floor(hashes.length / TILE_WIDTH);
      const length = Math.min(REQUESTS_AT_ONCE, Math.ceil(total / TILE_WIDTH) - first);
      const bundles = await Promise.all(Array.from({ length }, (_, at) => tree.bundle(first + at)));
      for (const bundle of bundles) {
        const known = hashes.length % TILE_WIDTH;
        for (const [at, entry] of bundle.entries.slice(known).entries())
          this.leaves.read(hashes.length + at, utf8Text(entry));
        hashes.push(...bundle.hashes.slice(known));
      }
      onProgress({ step: 'log', done: hashes.length, total });
    }
  }
}
