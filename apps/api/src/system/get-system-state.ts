import type { SystemState } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../database/database.js';
import { readFact } from '../database/installation.js';
import { QUEUE_NAMES, type QueueName } from '../jobs/jobs.js';
import { Queues } from '../jobs/queues.js';
import { Settings } from '../settings.js';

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
    const queues = [];
    for (const name of QUEUE_NAMES) queues.push(await this.queueState(name));
    const [projections] = await this.database.rows<SystemState['projections']>(PROJECTIONS);
    const [outbox] = await this.database.rows<{ waiting: number; oldest: Date | null }>(
      'SELECT count(*)::integer AS waiting, min(created_at) AS oldest FROM outbox',
    );
    if (!projections || !outbox) throw new Error('A count gave no row');
    return {
      engine: this.settings.database.engine,
      queueBackend: this.settings.redisUrl ? 'redis' : 'database',
      queues,
      outbox: { waiting: outbox.waiting, oldest: outbox.oldest?.toISOString() ?? null },
      projections,
      rebuild: await readFact(this.database.pool, 'rebuild'),
    };
  }

  private async queueState(name: QueueName): Promise<SystemState['queues'][number]> {
    const queue = await this.queues.queue(name);
    const {
      waiting = 0,
      active = 0,
      delayed = 0,
      failed = 0,
    } = await queue.getJobCounts('waiting', 'active', 'delayed', 'failed');
    const failures = (await queue.getFailed(0, 19)).map((job) => ({
      job: job.name,
      reason: job.failedReason,
      time: new Date(job.finishedOn ?? job.timestamp).toISOString(),
    }));
    return { name, waiting, active, delayed, failed, failures };
  }
}
