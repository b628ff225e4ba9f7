import type { OutboxMessage } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Features } from '../feature.js';
import { Queues } from './queues.js';

/** Queues again whatever the database shows to be undone, so that losing a queue loses nothing. */
@Injectable()
export class Sweeper {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly features: Features,
  ) {}

  async sweep(): Promise<void> {
    const messages: OutboxMessage[] = [];
    for (const handler of this.features.all('jobs')) {
      for (const { runAt = null, ...payload } of await handler.findUndone(this.database.manager)) {
        messages.push({ job: handler.job.name, payload, run_at: runAt });
      }
    }
    await this.queues.add(messages, true);
  }

  async cleanUp(): Promise<void> {
    for (const cleanUp of this.features.all('cleanUps')) await cleanUp(this.database.manager);
  }
}
