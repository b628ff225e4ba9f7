import type { Leaf } from '@istaka/record';
import type { EntityManager } from 'typeorm';
import { Port } from '../platform/index.js';

export interface BackFill {
  readonly source: string;
  /** In the order of `stored`, reading through `manager` alone. */
  leavesOf(
    manager: EntityManager,
    stored: readonly { id: string; version: number }[],
  ): Promise<Leaf[]>;
}

export const BACK_FILLS = new Port<BackFill>('the leaves of what was stored before the log');

/** Whether jobs are under way that will yet change a result or a rating. */
export const UNFINISHED_WORK = new Port<(manager: EntityManager) => Promise<boolean>>(
  'unfinished work',
);
