import { daySchema, type Page, type PageQuery, type RatingChangeView } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Roster, idsOfPerson, namesAmong, type Audience } from '../../people/index.js';
import { Database, readCursor, toPage } from '../../platform/index.js';
import { RATING_CHANGES } from './player-page.sql.js';

/** Every change of a player's rating with its arithmetic, newest first. */
export class ListRatingChanges extends Query<Page<RatingChangeView>> {
  constructor(
    readonly audience: Audience,
    readonly playerId: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListRatingChanges)
export class ListRatingChangesHandler implements IQueryHandler<ListRatingChanges> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ audience, playerId, query }: ListRatingChanges): Promise<Page<RatingChangeView>> {
    const ids = await idsOfPerson(this.database.manager, playerId);
    const after = readCursor(query, z.tuple([daySchema, z.int()])) ?? ['infinity', 0];
    const rows = await RATING_CHANGES.run(this.database.pool, ids, after, query.limit + 1);
    const { items, next } = toPage(rows, query, (last) => [last.playedOn, last.number]);
    const seated = ({ seats }: Pick<RatingChangeView, 'seats'>): string[] =>
      seats.map((seat) => seat.playerId);
    const names = await this.roster.names(items.flatMap(seated), audience);
    return {
      items: items.map(({ number, ...change }) => ({
        ...change,
        names: namesAmong(names, seated(change)),
      })),
      next,
    };
  }
}
