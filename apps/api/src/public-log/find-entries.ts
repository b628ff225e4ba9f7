import type { LogEntriesQuery, LogEntry, Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LessThan } from 'typeorm';
import { z } from 'zod';
import { Database, readCursor, refuse, toPage, type Refusable } from '../platform/index.js';
import { openHead } from './log-head.js';
import { LogEntryEntity } from './log.entity.js';

export class FindEntries extends Query<Refusable<Page<LogEntry>>> {
  constructor(readonly query: LogEntriesQuery) {
    super();
  }
}

@QueryHandler(FindEntries)
export class FindEntriesHandler implements IQueryHandler<FindEntries> {
  constructor(private readonly database: Database) {}

  async execute({ query }: FindEntries): Promise<Refusable<Page<LogEntry>>> {
    const { manager } = this.database;
    const head = await openHead(manager);
    if (!head) return refuse('unavailable');
    const before = readCursor(query, z.int()) ?? head.firstPosition + head.size;
    const rows = await manager.find(LogEntryEntity, {
      select: { position: true },
      where: { subject: query.subject, position: LessThan(before) },
      order: { position: 'DESC' },
      take: query.limit + 1,
    });
    const { items, next } = toPage(rows, query, ({ position }) => position);
    return { items: items.map(({ position }) => ({ index: position - head.firstPosition })), next };
  }
}
