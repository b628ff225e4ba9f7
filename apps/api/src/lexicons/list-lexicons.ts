import type { LexiconVersion, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, readOffset, toPage } from '../platform/index.js';
import { LexiconVersionEntity } from './lexicon.entity.js';
import { DEFAULT_LIST_ID, currentHash } from './versions.js';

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
    const { manager } = this.database;
    // By hash, since a ruling can give one list the very words of another's version.
    const current = await currentHash(manager);
    const rows = await manager
      .createQueryBuilder(LexiconVersionEntity, 'version')
      .innerJoinAndSelect('version.list', 'list')
      .addSelect('version.hash = list.latestHash', 'is_latest')
      .addSelect('version.hash = :current', 'is_current')
      .setParameters({ current })
      .orderBy({
        is_current: 'DESC',
        is_latest: 'DESC',
        'version.createdAt': 'DESC',
        'version.hash': 'ASC',
      })
      .offset(skipped)
      .limit(query.limit + 1)
      .getMany();
    const versions = rows.map(({ hash, list, wordCount, createdAt, amendment }) => ({
      hash,
      name: list.name,
      wordCount,
      createdAt: createdAt.toISOString(),
      amendment,
      latest: hash === list.latestHash,
      current: hash === current,
      approximate: list.id === DEFAULT_LIST_ID,
    }));
    return toPage(versions, query, () => skipped + query.limit);
  }
}
