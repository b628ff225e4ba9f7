import {
  idSchema,
  timeSchema,
  type Dispute,
  type DisputesQuery,
  type Page,
} from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { REFEREE_ROLES, hasRole, type Caller } from '../../platform/http/caller.js';
import { Conditions, escapeLike } from '../../platform/database/conditions.js';
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';
import { DisputeViews, type StoredDispute } from './dispute-views.js';

export class ListDisputes extends Query<Page<Dispute>> {
  constructor(
    readonly caller: Caller | null,
    readonly query: DisputesQuery,
  ) {
    super();
  }
}

@QueryHandler(ListDisputes)
export class ListDisputesHandler implements IQueryHandler<ListDisputes> {
  constructor(
    private readonly database: Database,
    private readonly views: DisputeViews,
  ) {}

  async execute({ caller, query }: ListDisputes): Promise<Page<Dispute>> {
    const where = new Conditions();
    where.equals('game_id', query.game);
    where.equals('kind', query.kind);
    where.equals('awaits_ruling', query.awaitsRuling);
    if (query.mine) {
      const me = where.bind(caller?.playerId ?? null);
      where.add(`${me}::uuid <> ALL(players)`);
      const named = `origin ->> 'id' IN (SELECT id::text FROM tournaments WHERE ${me} = ANY(referees))`;
      if (!hasRole(caller, REFEREE_ROLES)) where.add(named);
    }
    if (query.word) {
      // Whether a search finds a live dispute would itself tell its word.
      where.add(
        `revealed AND word_key LIKE ${where.bind(`${escapeLike(searchKey(query.word))}%`)}`,
      );
    }
    const [beyond, direction] = query.awaitsRuling ? ['>', 'ASC'] : ['<', 'DESC'];
    const after = readCursor(query, z.tuple([timeSchema, idSchema]));
    if (after)
      where.add(`(opened_at, id) ${beyond} (${where.bind(after[0])}, ${where.bind(after[1])})`);

    const rows = await this.database.rows<StoredDispute>(
      `SELECT * FROM disputes WHERE ${String(where)}
       ORDER BY opened_at ${direction}, id ${direction} LIMIT ${where.bind(query.limit + 1)}`,
      where.values,
    );
    const { items, next } = toPage(rows, query, ({ dispute }) => [dispute.openedAt, dispute.id]);
    return { items: await this.views.many(caller, items), next };
  }
}
