import type { LogState } from '@istaka/contracts';
import { parseCheckpoint, verifierKey, type StartLeaf } from '@istaka/record';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import {
  Database,
  Features,
  nodeCryptography,
  refuse,
  signingPairs,
  useOneSnapshot,
  type Refusable,
} from '../platform/index.js';
import { openHead } from './log-head.js';
import { UNFINISHED_WORK } from './ports.js';
import { StoredTree } from './stored-tree.js';
import { areEntriesWaiting, isBackFilling } from './waiting-entries.js';

export class GetLogState extends Query<Refusable<LogState>> {}

@QueryHandler(GetLogState)
export class GetLogStateHandler implements IQueryHandler<GetLogState> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  execute(): Promise<Refusable<LogState>> {
    return this.database.transaction(async (manager) => {
      // One job leads to another, and between two looks the work could pass to one already looked at.
      await useOneSnapshot(manager);
      const head = await openHead(manager);
      if (!head) return refuse('unavailable');
      const { origin, size, firstPosition } = head;
      const tree = new StoredTree(manager, firstPosition);
      const [body = ''] = await tree.entries({ level: 'entries', index: 0, width: 1 });
      const start = JSON.parse(body) as StartLeaf;
      const previous = parseCheckpoint(start.previous ?? '');
      const { publicKey } = (await signingPairs(manager))[head.keys - 1] ?? start;
      return {
        origin,
        size,
        startedAt: start.time,
        verifierKey: verifierKey(nodeCryptography, { name: origin, publicKey }),
        previous: previous && { origin: previous.origin, size: previous.size },
        backFilling: await isBackFilling(manager),
        upToDate: await this.isUpToDate(manager),
      };
    });
  }

  private async isUpToDate(manager: EntityManager): Promise<boolean> {
    for (const isUnfinished of [areEntriesWaiting, ...this.features.adaptersOf(UNFINISHED_WORK)]) {
      if (await isUnfinished(manager)) return false;
    }
    return true;
  }
}
