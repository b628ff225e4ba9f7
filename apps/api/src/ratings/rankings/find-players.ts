import { idSchema, type Page, type Player, type SearchQuery } from '@istaka/contracts';
import { sortKey } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Conditions } from '../../platform/database/conditions.js';
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';
import { Settings } from '../../app/settings.js';
import { selectPlayers } from './get-player.js';
import { searchNames } from '../../people/players/names.js';

export class FindPlayers extends Query<Page<Player>> {
  constructor(readonly query: SearchQuery) {
    super();
  }
}

@QueryHandler(FindPlayers)
export class FindPlayersHandler implements IQueryHandler<FindPlayers> {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async execute({ query }: FindPlayers): Promise<Page<Player>> {
    const where = new Conditions();
    where.add('merged_into IS NULL');
    const initial = where.bind(this.settings.ratingPolicy.initial);
    searchNames(where, query.search);
    const after = readCursor(query, z.tuple([z.string(), idSchema]));
    if (after) where.add(`(sort_key, id) > (${where.bind(after[0])}, ${where.bind(after[1])})`);
    const players = await this.database.rows<Player>(
      `${selectPlayers(initial)} WHERE id IN (
         SELECT id FROM players WHERE ${String(where)}
         ORDER BY sort_key, id LIMIT ${where.bind(query.limit + 1)})
       ORDER BY sort_key, id`,
      where.values,
    );
    return toPage(players, query, (last) => [sortKey(last.displayName), last.playerId]);
  }
}
