import type { LexiconVersion, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database/database.js';
import { readOffset, toPage } from '../platform/database/paging.js';
import { CURRENT_LIST_ID } from './lexicons.js';

type Row = Omit<LexiconVersion, 'createdAt'> & { createdAt: Date };

export class ListLexicons extends Query<Page<LexiconVersion>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListLexicons)
export class ListLexiconsHandler implements IQueryHandler<ListLexicons> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListLexicons): Promise<Page<LexiconVersion>> {
    const skipped = readOffset(query);
    const rows = await this.database.rows<Row>(
      `SELECT hash, name, word_count AS "wordCount", created_at AS "createdAt", amendment,
         hash = latest_hash AS latest, hash = latest_hash AND id = ${CURRENT_LIST_ID} AS current
       FROM lexicon_versions JOIN word_lists ON id = list_id
       ORDER BY current DESC, latest DESC, created_at DESC, hash LIMIT $1 OFFSET $2`,
      [query.limit + 1, skipped],
    );
    const versions = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
    return toPage(versions, query, () => skipped + query.limit);
  }
}
