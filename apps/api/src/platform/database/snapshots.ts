// Each of these must come before the transaction's first query.
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { tableNameOf } from './row-writers.js';

/** Every query of the transaction then sees the database as the first one did. */
export async function useOneSnapshot(manager: EntityManager): Promise<void> {
  await manager.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
}

/** Keeps out other writers, but no reader. Unlike `takeLock`, it waits before the snapshot is taken. */
export async function lockTable(manager: EntityManager, entity: Type): Promise<void> {
  await manager.query(`LOCK TABLE ${tableNameOf(entity)} IN EXCLUSIVE MODE`);
}
