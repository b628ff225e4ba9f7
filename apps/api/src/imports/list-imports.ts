import type { Page, PageQuery, ResultsImport } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { In, Not } from 'typeorm';
import { Database, readOffset, toPage } from '../platform/index.js';
import { areRatingsPending, readPoolChoices } from '../ratings/index.js';
import { ImportEntity } from './import.entity.js';
import { importView } from './stored-imports.js';

export class ListImports extends Query<Page<ResultsImport>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListImports)
export class ListImportsHandler implements IQueryHandler<ListImports> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListImports): Promise<Page<ResultsImport>> {
    const skipped = readOffset(query);
    const { manager } = this.database;
    const rows = await manager.find(ImportEntity, {
      where: { stage: Not(In(['refused', 'previewed'])) },
      order: { createdAt: 'DESC' },
      skip: skipped,
      take: query.limit + 1,
    });
    const page = toPage(rows, query, () => skipped + query.limit);
    const items: ResultsImport[] = [];
    const pools = await readPoolChoices(manager);
    const ratingsPending = await areRatingsPending(manager);
    for (const stored of page.items) {
      const pool = pools[stored.id] ?? null;
      items.push(await importView(manager, stored, { pool, ratingsPending }));
    }
    return { items, next: page.next };
  }
}
