import type { Page, PageQuery, ResultsImport } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database/database.js';
import { readOffset, toPage } from '../platform/database/paging.js';
import { SELECT_IMPORTS, importView, type StoredImport } from './stored-imports.js';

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
    const rows = await this.database.rows<StoredImport>(
      `${SELECT_IMPORTS} WHERE stage NOT IN ('refused', 'previewed') ORDER BY created_at DESC LIMIT $1 OFFSET $2`,
      [query.limit + 1, skipped],
    );
    return toPage(rows.map(importView), query, () => skipped + query.limit);
  }
}
