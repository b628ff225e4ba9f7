import {
  parseCheckpoint,
  rootOf,
  type Hashing,
  type StartLeaf,
  type TreeHead,
} from '@istaka/record';
import { problem, type Problem } from './problems.js';

/** A log that a restore ended. Its entries are carried by the next, from `offset` on. */
export interface EarlierLog extends TreeHead {
  readonly offset: number;
  readonly restoredAt: string;
}

/** The hash of every entry, and which logs those entries have been part of. */
export class Lineage {
  readonly hashes: string[] = [];
  /** The latest first. */
  readonly earlier: EarlierLog[] = [];

  constructor(
    private readonly hashing: Hashing,
    readonly origin: string,
  ) {}

  /** Whether the entry with this index must be the first of a log. */
  expectsStart(index: number): boolean {
    return index === this.earlier.length;
  }

  addStart(index: number, { origin, previous, time }: StartLeaf): void {
    if (origin !== (this.earlier.at(-1)?.origin ?? this.origin))
      throw new Error('it names another log than its checkpoint does');
    if (previous === null) return;
    const head = parseCheckpoint(previous);
    if (!head) throw new Error('what it names as the log before is no checkpoint');
    const { size, root } = head;
    this.earlier.push({ origin: head.origin, size, root, offset: index + 1, restoredAt: time });
  }

  /** Where the entries of that log begin here. Null for a log that this one does not carry. */
  offsetOf(origin: string): number | null {
    if (origin === this.origin) return 0;
    return this.earlier.find((log) => log.origin === origin)?.offset ?? null;
  }

  /** Each earlier log must be here whole, just as its last checkpoint covered it. */
  carriedFaults(): Problem[] {
    return this.earlier
      .filter((log) => this.rootAt(log.offset, log.size) !== log.root)
      .map(({ origin }) =>
        problem('fork', origin, `The entries carried over from ${origin} are not the ones it had`),
      );
  }

  /** Null if history was only added to since this head. */
  faultSince({ origin, size, root }: TreeHead): Problem | null {
    const offset = this.offsetOf(origin);
    if (offset === null) {
      const message = `The site's log is ${this.origin}, which does not follow from ${origin}`;
      return problem('other-log', origin, message);
    }
    const held = this.earlier[offset - 1]?.size ?? this.hashes.length;
    const sizes = `${String(size)} entries, and now has ${String(held)}`;
    if (size > held && offset > 0)
      return problem('lost-in-restore', origin, `A restore lost part of the log: it had ${sizes}`);
    if (size > held)
      return problem('rolled-back', origin, `The log was rolled back: it had ${sizes}`);
    if (this.rootAt(offset, size) === root) return null;
    const message = `The log has forked: its first ${String(size)} entries are not the ones it had`;
    return problem('fork', origin, message);
  }

  private rootAt(offset: number, size: number): string {
    return rootOf(this.hashing, this.hashes.slice(offset, offset + size));
  }
}
