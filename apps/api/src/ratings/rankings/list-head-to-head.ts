import type { HeadToHead, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { readOffset, toPage } from '../../platform/database/paging.js';
import { idsOfPerson } from '../../people/players/aliases.js';
import { OWN_RESULTS } from './player-page.sql.js';

const SQL = `
  SELECT person.id AS "playerId", person.display_name AS "displayName",
    (count(*) FILTER (WHERE own_place < place))::integer AS wins,
    (count(*) FILTER (WHERE own_place = place))::integer AS ties,
    (count(*) FILTER (WHERE own_place > place))::integer AS losses,
    sum(own_score - score)::integer AS spread
  FROM ${OWN_RESULTS}, unnest(own.players, scores, places) AS seat (id, score, place)
  JOIN players seated ON seated.id = seat.id
  JOIN players person ON person.id = coalesce(seated.merged_into, seated.id)
  WHERE seat.id <> ALL($1)
  GROUP BY person.id ORDER BY count(*) DESC, person.sort_key, person.id LIMIT $2 OFFSET $3`;

/** A player's record against each opponent, the most often met first. */
export class ListHeadToHead extends Query<Page<HeadToHead>> {
  constructor(
    readonly playerId: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListHeadToHead)
export class ListHeadToHeadHandler implements IQueryHandler<ListHeadToHead> {
  constructor(private readonly database: Database) {}

  async execute({ playerId, query }: ListHeadToHead): Promise<Page<HeadToHead>> {
    const ids = await idsOfPerson(this.database.pool, playerId);
    const skipped = readOffset(query);
    const rows = await this.database.rows<HeadToHead>(SQL, [ids, query.limit + 1, skipped]);
    return toPage(rows, query, () => skipped + query.limit);
  }
}
