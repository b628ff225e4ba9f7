import type { Fault } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import { Database, type HealthCheck } from '../platform/index.js';
import { LogHeadEntity, PendingEntryEntity } from './log.entity.js';
import { isBackFilling } from './waiting-entries.js';

const LATE: Fault = {
  code: 'log-late',
  detail: 'Entries have waited over 5 minutes for the public log',
};

@Injectable()
export class LogCheck implements HealthCheck {
  readonly stops = [];

  constructor(private readonly database: Database) {}

  async findFault(): Promise<Fault | null> {
    return (await this.isStuck()) ? LATE : null;
  }

  /** Entries rightly wait behind a long back-fill, as long as that goes on. */
  private async isStuck(): Promise<boolean> {
    const { manager } = this.database;
    const longAgo = Raw((column) => `${column} < now() - interval '5 minutes'`);
    if (!(await manager.existsBy(LogHeadEntity, { signedAt: longAgo }))) return false;
    return (
      (await isBackFilling(manager)) || manager.existsBy(PendingEntryEntity, { createdAt: longAgo })
    );
  }
}
