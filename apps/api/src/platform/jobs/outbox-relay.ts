import { OUTBOX_CHANNEL, drainOutbox } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Listener } from '../database/listener.js';
import { Log } from '../log.js';
import { PlatformSettings } from '../settings.js';
import { Ticker, rest } from '../ticker.js';
import { bundle } from './bundles.js';
import { Queues } from './queues.js';

const GAP_MS = 100;
const LONGEST_GATHERING_MS = 400;
const WITHOUT_NOTICE_MS = 1000;

/** Moves jobs from the outbox to their queues: at a notice, and by the clock in case one is lost. */
@Injectable()
export class OutboxRelay {
  private readonly listener: Listener;
  private readonly tickers: Ticker[] = [];
  private noticed = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly log: Log,
    settings: PlatformSettings,
  ) {
    this.listener = new Listener(settings, OUTBOX_CHANNEL, () => this.noticed.abort());
  }

  start(): void {
    const { log, listener } = this;
    this.tickers.push(
      new Ticker('Listening for jobs', WITHOUT_NOTICE_MS, log, () => listener.listen()),
      new Ticker('Relaying the outbox', GAP_MS, log, (stopping) => this.relay(stopping)),
    );
  }

  async stop(): Promise<void> {
    const stopped = Promise.all(this.tickers.map((ticker) => ticker.stop()));
    this.noticed.abort();
    // Not last, since a drain that waits for Redis may never end.
    this.listener.close();
    await stopped;
  }

  private async relay(stopping: AbortSignal): Promise<void> {
    if (this.listener.isListening) await rest(WITHOUT_NOTICE_MS, this.noticed.signal);
    if (stopping.aborted) return;
    this.noticed = new AbortController();
    // When many games end at once, those of the next moments gather, to share their jobs too.
    const shared = await this.drain();
    if (shared > 0) await rest(Math.min(LONGEST_GATHERING_MS, shared * GAP_MS), stopping);
  }

  /** Says how many messages joined another's job. */
  private async drain(): Promise<number> {
    const sizeOf = (name: string): number => this.queues.handlerOf(name).job.bundleSize;
    let shared = 0;
    await drainOutbox(this.database.pool, (messages) => {
      const jobs = bundle(messages, sizeOf);
      shared += messages.length - jobs.length;
      return this.queues.add(jobs);
    });
    return shared;
  }
}
