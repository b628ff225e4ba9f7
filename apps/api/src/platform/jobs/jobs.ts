import { OUTBOX, type RowChange } from '@istaka/event-store';
import type { Command } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';

/** Jobs are on separate queues, so that a long one never delays one that a player waits for. */
export interface QueueDefinition {
  readonly name: string;
  readonly concurrency: number;
}

/** For work of seconds. */
export const BACKGROUND_QUEUE: QueueDefinition = { name: 'background', concurrency: 1 };
/** For work of minutes. */
export const BULK_QUEUE: QueueDefinition = { name: 'bulk', concurrency: 1 };

/** The most that one sweep queues of each job. */
export const SWEEP_LIMIT = 1000;

/** A payload holds ids only, never names, which must stay erasable. */
export class JobDefinition<Payload extends object = Record<never, never>> {
  constructor(
    readonly name: string,
    readonly queue: QueueDefinition,
    /** For a job that is shorter than its own way through a queue: this many may share one. */
    readonly bundleSize = 1,
  ) {}

  /** The outbox row that asks for the job. */
  request(payload: Payload, runAt: Date | null = null): RowChange {
    return OUTBOX.row({ job: this.name, payload, run_at: runAt });
  }
}

/** A job is a command like any other. It arrives at least once, so the command is idempotent. */
export interface JobHandler<Payload extends object = object> {
  readonly job: JobDefinition<Payload>;
  command(payload: Payload): Command<unknown>;
  /** The work that the tables show to be undone. The sweeper queues it, in case a job was lost. */
  findUndone(manager: EntityManager): Promise<(Payload & { runAt?: Date })[]>;
}
