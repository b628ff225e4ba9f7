import type { SystemState } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { countGames } from '../../games/index.js';
import {
  Database,
  PlatformSettings,
  Queues,
  outboxState,
  queueStates,
} from '../../platform/index.js';
import { areRatingsPending } from '../../ratings/index.js';
import { PROVEN_BACKUP } from '../backups/prove-backup.js';
import { REBUILD_REQUEST } from './run-requested-rebuild.js';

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
    return {
      engine: this.settings.database.engine,
      queueBackend: this.settings.redisUrl ? 'redis' : 'database',
      queues: await queueStates(this.queues),
      outbox: await outboxState(manager),
      projections: {
        ...(await countGames(manager)),
        ratingsPending: await areRatingsPending(manager),
      },
      provenBackup: await PROVEN_BACKUP.read(manager),
      rebuild: await REBUILD_REQUEST.read(manager),
    };
  }
}
