import type { Account, Page, SearchQuery } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MoreThan } from 'typeorm';
import { z } from 'zod';
import { Database, escapeLike, readCursor, toPage } from '../../platform/index.js';
import { accountView, accountsWithNames } from './accounts.js';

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
    const accounts = await accountsWithNames(this.database.manager)
      .where({ usernameKey: MoreThan(readCursor(query, z.string()) ?? '') })
      .andWhere('(account.usernameKey LIKE :pattern OR player.searchKey LIKE :pattern)', {
        pattern,
      })
      .orderBy('account.usernameKey')
      .limit(query.limit + 1)
      .getMany();
    return toPage(accounts.map(accountView), query, (last) => searchKey(last.username));
  }
}
