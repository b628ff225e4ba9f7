import type { LexiconVersion, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, readOffset, toPage } from '../platform/index.js';
import { LexiconVersionEntity } from './lexicon.entity.js';
import { currentListId } from './versions.js';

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
    const listId = await currentListId(manager);
    const rows = await manager
      .createQueryBuilder(LexiconVersionEntity, 'version')
      .innerJoinAndSelect('version.list', 'list')
      .addSelect('version.hash = list.latestHash', 'is_latest')
      .addSelect('version.hash = list.latestHash AND list.id = :listId', 'is_current')
      .setParameters({ listId })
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
      current: hash === list.latestHash && list.id === listId,
    }));
    return toPage(versions, query, () => skipped + query.limit);
  }
}
