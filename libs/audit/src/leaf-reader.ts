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
import { CannotAudit, problem, type Problem } from './problems.js';
import { parseJson } from './site.js';

function refuseIfNewer(index: number, json: unknown): void {
  const { kind, schema = 1, formatVersion = LOG_FORMAT_VERSION } = Object(json);
  const isUnknown = typeof kind === 'string' && !KNOWN_KINDS.has(kind);
  if (isUnknown || schema > 1 || formatVersion > LOG_FORMAT_VERSION)
    throw new CannotAudit(`entry ${String(index)} of its log takes a newer Istaka to read`);
}

/** Takes a log's entries in order, checks each, and enters it in the ledger. */
export class LeafReader {
  readonly ledger = new Ledger();
  readonly keys: LogKeys;
  readonly problems: Problem[] = [];
  backFilled = 0;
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
    refuseIfNewer(index, json);
    try {
      const entry = entrySchema.parse(json);
      if (this.lineage.expectsStart(index) !== (entry.kind === 'start'))
        throw new Error('a log has one start, which is its first entry');
      if (entry.kind !== 'part') return this.enter(index, entry);
      const whole = this.parts.add(entry);
      if (whole !== null) this.read(index, whole);
    } catch (error) {
      if (error instanceof CannotAudit || !(error instanceof Error)) throw error;
      const why = error instanceof ZodError ? 'it is malformed' : error.message;
      const subject = String(index);
      this.problems.push(problem('bad-leaf', subject, `Entry ${subject} cannot be true: ${why}`));
    }
  }

  private enter(index: number, leaf: Leaf): void {
    if (leaf.backFilled) this.backFilled++;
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
