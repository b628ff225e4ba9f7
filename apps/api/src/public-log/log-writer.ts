import {
  LOG_FORMAT_VERSION,
  checkpointText,
  endorsedText,
  signNote,
  type KeyLeaf,
  type StartLeaf,
} from '@istaka/record';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { lockTable, nodeCryptography, signingPairs, type SigningPair } from '../platform/index.js';
import { LogHeadEntity, LogSubtreeEntity } from './log.entity.js';
import { entriesFor, type NewEntry } from './pending.js';
import { StoredTree } from './stored-tree.js';
import type { Batch } from './waiting-entries.js';

/** Each key is vouched for by the one before, so whoever trusts an old one can follow. */
function keyLeaves(keys: readonly SigningPair[], logged: number): KeyLeaf[] {
  const time = new Date().toISOString();
  return keys.flatMap(({ publicKey }, at) => {
    const before = at >= logged && keys[at - 1];
    if (!before) return [];
    const signature = before.sign(endorsedText(publicKey));
    return { kind: 'key', time, publicKey, endorsedBy: before.publicKey, signature };
  });
}

/** The one sequencer, for the length of a transaction. */
export class LogWriter {
  private constructor(
    private readonly manager: EntityManager,
    private head: Omit<LogHeadEntity, 'signedAt'>,
  ) {}

  /** Waits for any other writer, and starts a log if none is open. */
  static async lock(manager: EntityManager): Promise<LogWriter> {
    await lockTable(manager, LogHeadEntity);
    const [head] = await manager.find(LogHeadEntity);
    return head && !head.closed ? new LogWriter(manager, head) : LogWriter.start(manager, head);
  }

  private static async start(manager: EntityManager, old?: LogHeadEntity): Promise<LogWriter> {
    const [firstKey] = await signingPairs(manager);
    if (!firstKey) throw new Error('There is no signing key yet');
    const leaf: StartLeaf = {
      kind: 'start',
      time: new Date().toISOString(),
      formatVersion: LOG_FORMAT_VERSION,
      origin: `istaka/${randomUUID()}`,
      publicKey: firstKey.publicKey,
      previous: old?.checkpoint ?? null,
    };
    const firstPosition = old ? old.firstPosition - 1 : 0;
    await new StoredTree(manager, firstPosition).insert(0, entriesFor([leaf]));
    // Every old entry has moved up by one, so all the hashes above them change.
    await manager.deleteAll(LogSubtreeEntity);
    await manager.deleteAll(LogHeadEntity);
    const head = {
      origin: leaf.origin,
      firstPosition,
      size: 0,
      checkpoint: '',
      keys: old?.keys ?? 1,
      closed: false,
    };
    await manager.insert(LogHeadEntity, head);
    const writer = new LogWriter(manager, head);
    await writer.extend(1 + (old?.size ?? 0));
    return writer;
  }

  get point(): { origin: string; size: number } {
    return { origin: this.head.origin, size: this.head.size };
  }

  async append({ entries }: Batch): Promise<void> {
    if (entries.length > 0) await this.extend(this.head.size, entries);
  }

  /** Adds entries after the `stored` ones, and signs for all. */
  private async extend(stored: number, entries: readonly NewEntry[] = []): Promise<void> {
    const { manager, head } = this;
    // Read after the entries were, so that it holds every key that has signed one of them.
    const keys = await signingPairs(manager);
    const signer = keys.at(-1);
    if (!signer) throw new Error('There is no signing key yet');
    const added = [...entriesFor(keyLeaves(keys, head.keys)), ...entries];
    const tree = new StoredTree(manager, head.firstPosition);
    await tree.insert(stored, added);

    const { origin } = head;
    const size = stored + added.length;
    const text = checkpointText({ origin, size, root: await tree.grow(head.size, size) });
    const checkpoint = signNote(nodeCryptography, text, { ...signer, name: origin });
    const signed = { size, checkpoint, keys: keys.length };
    await manager.update(LogHeadEntity, { origin }, { ...signed, signedAt: () => 'now()' });
    this.head = { ...head, ...signed };
  }
}
