import { Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import { Database } from '../database/database.js';
import { outboxState } from '../jobs/outbox-state.js';
import { queueStates } from '../jobs/queue-states.js';
import { Queues } from '../jobs/queues.js';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const JOB_STATES = ['waiting', 'active', 'delayed', 'failed'] as const;

@Injectable()
export class Metrics {
  private readonly ofProcess = new Registry();

  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
  ) {}

  watchProcess(): void {
    collectDefaultMetrics({ register: this.ofProcess });
  }

  /** By the route's pattern, so that callers cannot make up series. */
  timeRequests(fastify: FastifyInstance): void {
    const latency = new Histogram({
      name: 'istaka_request_duration_seconds',
      help: 'From the start of a request to the end of its answer',
      labelNames: ['method', 'route', 'status'],
      buckets: SECONDS,
      registers: [this.ofProcess],
    });
    fastify.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
      const labels = { method, route: routeOptions.url ?? '', status: reply.statusCode };
      latency.observe(labels, reply.elapsedTime / 1000);
      done();
    });
  }

  async text(): Promise<string> {
    return Registry.merge([this.ofProcess, await this.ofStores()]).metrics();
  }

  /** Made anew for each scrape, so that a store that is away has no figures rather than old ones. */
  private async ofStores(): Promise<Registry> {
    const [outbox, queues] = await Promise.all([
      outboxState(this.database.manager).catch(() => null),
      queueStates(this.queues),
    ]);
    const registry = new Registry();
    const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
      new Gauge({ name: `istaka_${name}`, help, labelNames, registers: [registry] });

    gauge('database_up', 'Whether the database answers').set(outbox ? 1 : 0);
    gauge('queues_up', 'Whether the queues answer').set(queues ? 1 : 0);
    if (outbox) {
      const age = outbox.oldest ? Math.max(0, Date.now() - Date.parse(outbox.oldest)) : 0;
      gauge('outbox_age_seconds', 'How long the oldest job has waited to be queued').set(
        age / 1000,
      );
      gauge('outbox_jobs', 'Jobs that wait to be queued').set(outbox.waiting);
    }
    const depth = gauge('queue_jobs', 'Jobs in a queue', 'queue', 'state');
    for (const queue of queues ?? []) {
      for (const state of JOB_STATES) depth.set({ queue: queue.name, state }, queue[state]);
    }
    return registry;
  }
}
