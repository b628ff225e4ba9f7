import type { RowChange } from '@istaka/event-store';
import { entriesOf, type Leaf } from '@istaka/record';
import { insertsInto, nodeCryptography } from '../platform/index.js';
import { PendingEntryEntity } from './log.entity.js';

const PENDING = insertsInto(PendingEntryEntity, ['subject', 'body']);

export type NewEntry = Pick<PendingEntryEntity, 'subject' | 'body'>;

export function entriesFor(leaves: readonly Leaf[]): NewEntry[] {
  return leaves.flatMap((leaf) => {
    const subject = 'id' in leaf && leaf.kind !== 'official' ? leaf.id : null;
    return entriesOf(nodeCryptography, leaf).map((body) => ({ subject, body }));
  });
}

/** To be stored together with the change that the leaves tell of, so that a crash loses none. */
export function pendingRows(leaves: readonly Leaf[]): RowChange[] {
  return entriesFor(leaves).map((entry) => PENDING.row(entry));
}
