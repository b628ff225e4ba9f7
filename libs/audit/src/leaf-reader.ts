import {
  LOG_FORMAT_VERSION,
  PartJoiner,
  type Cryptography,
  type GameLeaf,
  type Leaf,
} from '@istaka/record';
import { ZodError } from 'zod';
import { KNOWN_KINDS, entrySchema } from './leaf-schemas.js';
import { Ledger } from './ledger.js';
import type { Lineage } from './lineage.js';
import { LogKeys } from './log-keys.js';
import { problem, type Problem } from './problems.js';
import { parseJson } from './site.js';

function isNewer(json: unknown): boolean {
  const { kind, schema = 1, formatVersion = LOG_FORMAT_VERSION } = Object(json);
  const isUnknown = typeof kind === 'string' && !KNOWN_KINDS.has(kind);
  return isUnknown || schema > 1 || formatVersion > LOG_FORMAT_VERSION;
}

/** Takes a log's entries in order, checks each, and enters it in the ledger. */
export class LeafReader {
  readonly ledger = new Ledger();
  readonly keys: LogKeys;
  readonly problems: Problem[] = [];
  backFilled = 0;
  /** The first entry that takes a newer Istaka. Nothing can be worked out from such a log. */
  unknownEntry: number | null = null;
  private isBackFillOver = false;
  private readonly parts: PartJoiner;

  constructor(
    cryptography: Cryptography,
    private readonly lineage: Lineage,
  ) {
    this.keys = new LogKeys(cryptography);
    this.parts = new PartJoiner(cryptography);
  }

  read(index: number, text: string): void {
    const json = parseJson(text);
    if (isNewer(json)) return void (this.unknownEntry ??= index);
    try {
      const entry = entrySchema.parse(json);
      if (this.lineage.expectsStart(index) !== (entry.kind === 'start'))
        throw new Error('a log has one start, which is its first entry');
      if (entry.kind !== 'part') return this.enter(index, entry);
      const whole = this.parts.add(entry);
      if (whole !== null) this.read(index, whole);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const why = error instanceof ZodError ? 'it is malformed' : error.message;
      const subject = String(index);
      this.problems.push(problem('bad-leaf', subject, `Entry ${subject} cannot be true: ${why}`));
    }
  }

  private enter(index: number, leaf: Leaf): void {
    if (leaf.backFilled && this.isBackFillOver)
      throw new Error('it is marked as back-filled, and comes after entries that are not');
    if (leaf.backFilled) this.backFilled++;
    else if (leaf.kind !== 'start' && leaf.kind !== 'key') this.isBackFillOver = true;
    if (leaf.kind === 'start') {
      this.keys.addFirst(leaf.publicKey);
      this.lineage.addStart(index, leaf);
    } else if (leaf.kind === 'key') this.keys.add(leaf);
    else if (leaf.kind !== 'official') {
      if (leaf.kind === 'game') this.checkSignature(leaf);
      this.ledger.add(index, leaf);
    }
  }

  private checkSignature({ id, head }: GameLeaf): void {
    const { version, hash, keyId, signature } = head;
    if (!this.keys.hasSigned({ stream: id, version, hash, keyId, signature }))
      throw new Error(`no key of the log has signed the head of game ${id}`);
  }
}
