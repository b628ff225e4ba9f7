import type { OfficialsLogEntry, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';

type Row = Omit<OfficialsLogEntry, 'time'> & { id: string; time: Date };

export class ReadOfficialsLog extends Query<Page<OfficialsLogEntry>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ReadOfficialsLog)
export class ReadOfficialsLogHandler implements IQueryHandler<ReadOfficialsLog> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ReadOfficialsLog): Promise<Page<OfficialsLogEntry>> {
    const rows = await this.database.rows<Row>(
      `SELECT log.id, time, official_id AS "officialId", display_name AS "officialName", action, subject
       FROM officials_log log JOIN players ON players.id = official_id
       WHERE $1::bigint IS NULL OR log.id < $1 ORDER BY log.id DESC LIMIT $2`,
      [readCursor(query, z.int()), query.limit + 1],
    );
    const { items, next } = toPage(rows, query, (last) => Number(last.id));
    return {
      items: items.map(({ id, ...entry }) => ({ ...entry, time: entry.time.toISOString() })),
      next,
    };
  }
}
