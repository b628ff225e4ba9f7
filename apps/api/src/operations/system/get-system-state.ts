import type { SystemState } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { countUnsettledGames } from '../../games/index.js';
import {
  Database,
  PlatformSettings,
  Queues,
  outboxState,
  queueStates,
  rebuildProgress,
} from '../../platform/index.js';
import { areRatingsPending } from '../../ratings/index.js';
import { PROVEN_BACKUP } from '../backups/prove-backup.js';
import { gameCounts } from './game-counts.js';
import { REBUILD_REQUEST } from './rebuild-request.js';

export class GetSystemState extends Query<SystemState> {}

@QueryHandler(GetSystemState)
export class GetSystemStateHandler implements IQueryHandler<GetSystemState> {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly settings: PlatformSettings,
  ) {}

  async execute(): Promise<SystemState> {
    const { manager } = this.database;
    const request = await REBUILD_REQUEST.read(manager);
    return {
      engine: this.settings.database.engine,
      queueBackend: this.settings.redisUrl ? 'redis' : 'database',
      queues: await queueStates(this.queues),
      outbox: await outboxState(manager),
      projections: {
        ...(await gameCounts(manager)),
        unsettled: await countUnsettledGames(manager),
        ratingsPending: await areRatingsPending(manager),
      },
      provenBackup: await PROVEN_BACKUP.read(manager),
      rebuild: request && { requestedAt: request.requestedAt, finishedAt: request.finishedAt },
      rebuildProgress: await rebuildProgress(manager),
    };
  }
}
