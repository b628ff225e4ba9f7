import type { OutboxMessage } from '@istaka/event-store';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import {
  Queue,
  createPostgresBackend,
  setDefaultBackendFactory,
  type JobsOptions,
  type Processor,
  type QueueOptions,
  type Worker,
} from 'bullmq';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from 'pg';
import { Features } from '../feature.js';
import { Log } from '../log.js';
import { PlatformSettings } from '../settings.js';
import { BACKGROUND_QUEUE, BULK_QUEUE, type JobHandler, type QueueDefinition } from './jobs.js';
import { openQueuePool } from './queue-pool.js';
import { PatientWorker, POLL_SECONDS, PollingWorker } from './workers.js';

const JOB_OPTIONS: JobsOptions = {
  attempts: 5,
  backoff: { type: 'exponential', delay: 500 },
  removeOnComplete: true,
  removeOnFail: { count: 200 },
};

const ANSWER_MS = 2000;
const RECONNECT_MS = 1000;

/** BullMQ, on Redis where there is one and otherwise on the database. */
@Injectable()
export class Queues implements OnApplicationShutdown {
  readonly definitions: readonly QueueDefinition[];
  private readonly handlers: ReadonlyMap<string, JobHandler>;
  private readonly queues = new Map<string, Queue>();
  private pool: Promise<Pool> | null = null;
  private closed = false;

  constructor(
    private readonly settings: PlatformSettings,
    private readonly log: Log,
    features: Features,
  ) {
    const handlers = features.all('jobs');
    this.handlers = new Map(handlers.map((handler) => [handler.job.name, handler]));
    const shared = [BACKGROUND_QUEUE, BULK_QUEUE];
    const own = handlers.map(({ job }) => job.queue).filter((queue) => !shared.includes(queue));
    this.definitions = [...new Set(own), ...shared];
  }

  handlerOf(job: string): JobHandler {
    const handler = this.handlers.get(job);
    if (!handler) throw new Error(`No job is called ${job}`);
    return handler;
  }

  async queue(name: string): Promise<Queue> {
    const open = this.queues.get(name);
    if (open) return open;
    const connection = await this.connection();
    // Another caller may have opened it meanwhile.
    if (this.queues.has(name)) return this.queue(name);
    const queue = new Queue(name, { ...connection, defaultJobOptions: JOB_OPTIONS });
    queue.on('error', (error) => this.log.error(`The queue ${name} lost its connection`, error));
    this.queues.set(name, queue);
    try {
      await queue.waitUntilReady();
    } catch (error) {
      this.queues.delete(name);
      await queue.close();
      throw error;
    }
    return queue;
  }

  /** The worker is yet to be `run`. */
  async worker({ name, concurrency }: QueueDefinition, processor: Processor): Promise<Worker> {
    await this.queue(name);
    const polls = !this.settings.redisUrl && this.settings.database.engine === 'pglite';
    const { connection } = await this.connection();
    // By default, jobs would wait for 15 s after the database is back.
    const options = { connection, concurrency, autorun: false, runRetryDelay: RECONNECT_MS };
    const worker: Worker = polls
      ? new PollingWorker(name, processor, { ...options, drainDelay: POLL_SECONDS })
      : new PatientWorker(name, processor, options);
    worker.on('error', (error) => this.log.error(`The worker on ${name} failed`, error));
    worker.on('failed', (failed, error) => this.log.error(`${failed?.name ?? name} failed`, error));
    return worker;
  }

  /** With `unlessQueued`, a message is dropped while an equal one waits or runs. */
  async add(messages: readonly OutboxMessage[], unlessQueued = false): Promise<void> {
    const byQueue = new Map<string, Parameters<Queue['addBulk']>[0]>();
    const distinct = new Map(messages.map((message) => [JSON.stringify(message), message]));
    for (const [id, { job: name, payload, run_at }] of distinct) {
      const { queue } = this.handlerOf(name).job;
      const delay = Math.max(0, (run_at?.getTime() ?? 0) - Date.now());
      const opts = { delay, ...(unlessQueued && { deduplication: { id } }) };
      const jobs = byQueue.get(queue.name) ?? [];
      jobs.push({ name, data: payload, opts });
      byQueue.set(queue.name, jobs);
    }
    for (const [name, jobs] of byQueue) await (await this.queue(name)).addBulk(jobs);
  }

  /** While Redis is away, BullMQ holds every command until it is back, a polite close included. */
  async isRedisAway(): Promise<boolean> {
    const [queue] = this.queues.values();
    if (!this.settings.redisUrl || !queue) return false;
    const asked = queue.isPaused().then(
      () => false,
      () => true,
    );
    return Promise.race([asked, sleep(ANSWER_MS, true, { ref: false })]);
  }

  async onApplicationShutdown(): Promise<void> {
    this.closed = true;
    const queues = [...this.queues.values()];
    if (await this.isRedisAway()) {
      await Promise.all(queues.map((queue) => queue.getBackend().close(true)));
    }
    await Promise.all(queues.map((queue) => queue.close()));
    await (await this.pool?.catch(() => null))?.end();
  }

  private async connection(): Promise<Pick<QueueOptions, 'connection'>> {
    const { redisUrl, database } = this.settings;
    if (redisUrl) {
      setDefaultBackendFactory(undefined);
      // BullMQ can reopen a connection that was closed in an outage, which would then retry for ever.
      const retryStrategy = (): number | null => (this.closed ? null : RECONNECT_MS);
      // Closing a connection that is already down would otherwise keep the process for two seconds.
      return { connection: { url: redisUrl, retryStrategy, disconnectTimeout: 100 } };
    }
    setDefaultBackendFactory(createPostgresBackend);
    this.pool ??= openQueuePool(database.url, this.definitions.length).catch((error: unknown) => {
      this.pool = null;
      throw error;
    });
    return { connection: await this.pool };
  }
}
