import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Job, Worker } from 'bullmq';
import { Log } from '../log.js';
import { throwIfRefused } from '../refusal.js';
import { Shutdown } from '../shutdown.js';
import { Ticker } from '../ticker.js';
import { payloadsIn } from './bundles.js';
import { OutboxRelay } from './outbox-relay.js';
import { Queues } from './queues.js';
import { Sweeper } from './sweeper.js';

const SWEEP_MS = 5000;
const CLEAN_UP_MS = 10 * 60_000;

/** What makes a process a worker: the outbox relay, the queues' workers and the sweeper. */
@Injectable()
export class JobRunner implements OnModuleDestroy {
  private readonly workers: Worker[] = [];
  private readonly tickers: Ticker[] = [];

  constructor(
    private readonly relay: OutboxRelay,
    private readonly queues: Queues,
    private readonly sweeper: Sweeper,
    private readonly commands: CommandBus,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
  ) {}

  async start(): Promise<void> {
    for (const queue of this.queues.definitions) {
      const worker = await this.queues.worker(queue, (job) => this.run(job));
      this.workers.push(worker);
      // On PostgreSQL, one whose first connection failed never tries another, so the start fails.
      // One at a time, since one that is closed while it connects keeps its connection.
      await worker.waitUntilReady();
    }
    for (const worker of this.workers)
      worker.run().catch((error: unknown) => this.log.error(`${worker.name} stopped`, error));
    this.relay.start();
    this.tickers.push(
      new Ticker('Sweeping', SWEEP_MS, this.log, () => this.sweeper.sweep()),
      new Ticker('Cleaning up', CLEAN_UP_MS, this.log, () => this.sweeper.cleanUp()),
    );
  }

  async onModuleDestroy(): Promise<void> {
    this.shutdown.begun = true;
    const stopped = Promise.all([this.relay, ...this.tickers].map((each) => each.stop()));
    // What is cut short stays in the outbox, or is found by the next sweep.
    const cutShort = await this.queues.isRedisAway();
    if (!cutShort) await stopped;
    await Promise.all(this.workers.map((worker) => worker.close(cutShort)));
  }

  /** One of a bundle that fails holds up no other. The retry finds those done. */
  private async run({ name, data }: Job<object>): Promise<void> {
    const runs = payloadsIn(data).map((payload) => this.runOne(name, payload));
    await Promise.allSettled(runs);
    await Promise.all(runs);
  }

  private async runOne(name: string, data: object): Promise<void> {
    const start = performance.now();
    throwIfRefused(await this.commands.execute(this.queues.handlerOf(name).command(data)));
    const ms = Number((performance.now() - start).toFixed(2));
    this.log.pino.info({ job: name, ms, ...data }, 'job done');
  }
}
