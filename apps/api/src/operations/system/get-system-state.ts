import type { SystemState } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { readFact } from '../../platform/database/installation.js';
import { Queues } from '../../platform/jobs/queues.js';
import { Settings } from '../../app/settings.js';
import { outboxState } from '../../platform/jobs/outbox-state.js';
import { queueStates } from '../../platform/jobs/queue-states.js';

const PROJECTIONS = `
  SELECT count(*)::integer AS games,
    (count(*) FILTER (WHERE games.version IS DISTINCT FROM streams.version))::integer AS "outOfStep",
    (count(*) FILTER (WHERE status = 'ended'))::integer AS unsettled,
    EXISTS (SELECT FROM stale_ratings) AS "ratingsPending"
  FROM streams LEFT JOIN games USING (id) WHERE streams.kind = 'game'`;

export class GetSystemState extends Query<SystemState> {}

@QueryHandler(GetSystemState)
export class GetSystemStateHandler implements IQueryHandler<GetSystemState> {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly settings: Settings,
  ) {}

  async execute(): Promise<SystemState> {
    const [projections] = await this.database.rows<SystemState['projections']>(PROJECTIONS);
    if (!projections) throw new Error('A count gave no row');
    return {
      engine: this.settings.database.engine,
      queueBackend: this.settings.redisUrl ? 'redis' : 'database',
      queues: await queueStates(this.queues),
      outbox: await outboxState(this.database),
      projections,
      rebuild: await readFact(this.database.pool, 'rebuild'),
    };
  }
}
