import type { Account, Page, SearchQuery } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { escapeLike } from '../../platform/database/conditions.js';
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';
import { ACCOUNT_COLUMNS } from './sessions.js';

export class ListAccounts extends Query<Page<Account>> {
  constructor(readonly query: SearchQuery) {
    super();
  }
}

@QueryHandler(ListAccounts)
export class ListAccountsHandler implements IQueryHandler<ListAccounts> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListAccounts): Promise<Page<Account>> {
    const pattern = `%${escapeLike(searchKey(query.search ?? ''))}%`;
    const accounts = await this.database.rows<Account>(
      `SELECT ${ACCOUNT_COLUMNS} FROM accounts JOIN players ON id = player_id
       WHERE (username_key LIKE $1 OR search_key LIKE $1) AND username_key > $2
       ORDER BY username_key LIMIT $3`,
      [pattern, readCursor(query, z.string()) ?? '', query.limit + 1],
    );
    return toPage(accounts, query, (last) => searchKey(last.username));
  }
}
