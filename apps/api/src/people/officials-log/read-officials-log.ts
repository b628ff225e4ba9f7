import type { OfficialsLogEntry, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LessThan } from 'typeorm';
import { z } from 'zod';
import { Database, readCursor, toPage } from '../../platform/index.js';
import { OfficialsLogEntity } from './officials-log.entity.js';

export class ReadOfficialsLog extends Query<Page<OfficialsLogEntry>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ReadOfficialsLog)
export class ReadOfficialsLogHandler implements IQueryHandler<ReadOfficialsLog> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ReadOfficialsLog): Promise<Page<OfficialsLogEntry>> {
    const before = readCursor(query, z.int());
    const rows = await this.database.manager
      .createQueryBuilder(OfficialsLogEntity, 'entry')
      .innerJoinAndSelect('entry.official', 'official')
      .where(before === null ? {} : { id: LessThan(before) })
      .orderBy('entry.id', 'DESC')
      .limit(query.limit + 1)
      .getMany();
    const { items, next } = toPage(rows, query, (last) => Number(last.id));
    return {
      items: items.map(({ time, officialId, official, action, subject }) => ({
        time: time.toISOString(),
        officialId,
        officialName: official.displayName,
        action,
        subject,
      })),
      next,
    };
  }
}
