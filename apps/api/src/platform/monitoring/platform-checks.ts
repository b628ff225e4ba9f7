import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { queueStates } from '../jobs/queue-states.js';
import { Queues } from '../jobs/queues.js';
import type { HealthCheck, ProcessRole } from './health-check.js';

@Injectable()
export class DatabaseCheck implements HealthCheck {
  constructor(private readonly database: Database) {}

  findFault(): Promise<string | null> {
    return this.database.ping().then(
      () => null,
      () => 'No answer from the database',
    );
  }
}

@Injectable()
export class QueuesCheck implements HealthCheck {
  constructor(private readonly queues: Queues) {}

  /** Play goes on without the queues, so only a worker needs them. */
  async findFault(role: ProcessRole): Promise<string | null> {
    return role === 'worker' && !(await queueStates(this.queues))
      ? 'No answer from the queues'
      : null;
  }
}
