import type { Leaf } from '@istaka/record';
import { LessThanOrEqual, type EntityManager } from 'typeorm';
import { connectionOf } from '../platform/index.js';
import { TAKE_OLDEST_PENDING } from './entries.sql.js';
import { BacklogEntity, PendingEntryEntity } from './log.entity.js';
import { entriesFor, type NewEntry } from './pending.js';
import type { BackFill } from './ports.js';

const PENDING_BATCH = 2000;
const BACKLOG_BATCH = 200;

export interface Batch {
  readonly entries: readonly NewEntry[];
  readonly isLast: boolean;
}

export function isBackFilling(manager: EntityManager): Promise<boolean> {
  return manager.exists(BacklogEntity);
}

export async function areEntriesWaiting(manager: EntityManager): Promise<boolean> {
  return (await manager.exists(PendingEntryEntity)) || isBackFilling(manager);
}

async function takeBacklog(
  manager: EntityManager,
  backFills: readonly BackFill[],
): Promise<Batch | null> {
  const next = await manager.find(BacklogEntity, {
    order: { position: 'ASC' },
    take: BACKLOG_BATCH,
  });
  const stored = next.filter(({ source }) => source === next[0]?.source);
  const last = stored.at(-1);
  if (!last) return null;
  const backFill = backFills.find(({ source }) => source === last.source);
  const leaves: Leaf[] = (await backFill?.leavesOf(manager, stored)) ?? [];
  await manager.delete(BacklogEntity, { position: LessThanOrEqual(last.position) });
  const marked = leaves.map((leaf) => Object.assign(leaf, { backFilled: true as const }));
  return { entries: entriesFor(marked), isLast: false };
}

/** It keeps no position in the table, since commits arrive out of order: a row waits until taken. */
async function takePending(manager: EntityManager): Promise<Batch> {
  const entries = await TAKE_OLDEST_PENDING.run(connectionOf(manager), PENDING_BATCH);
  return { entries, isLast: entries.length < PENDING_BATCH };
}

/** What is to be entered next, in this transaction. The backlog goes first, as it happened first. */
export async function nextBatch(
  manager: EntityManager,
  backFills: readonly BackFill[],
): Promise<Batch> {
  return (await takeBacklog(manager, backFills)) ?? takePending(manager);
}
