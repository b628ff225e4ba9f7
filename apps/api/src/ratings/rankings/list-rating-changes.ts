import { daySchema, type Page, type PageQuery, type RatingChangeView } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';
import { idsOfPerson } from '../../people/players/aliases.js';
import { Roster, namesAmong } from '../../people/players/roster.js';

type Row = Omit<RatingChangeView, 'names'> & { readonly number: string };

// With a join to players, PostgreSQL reads all of a few thousand players again for each row.
const SQL = `
  SELECT game_id AS "gameId", to_char(own.played_on, 'YYYY-MM-DD') AS "playedOn",
    own.recording_number AS number, before, after, k, expected, actual, games,
    (SELECT json_agg(json_build_object(
       'playerId', theirs.player_id, 'score', score, 'place', place, 'before', theirs.before) ORDER BY at)
     FROM unnest(result.players, scores, places) WITH ORDINALITY AS seat (id, score, place, at)
     JOIN rating_changes theirs
       ON theirs.player_id = (SELECT coalesce(merged_into, id) FROM players WHERE id = seat.id)
       AND theirs.played_on = own.played_on AND theirs.recording_number = own.recording_number
    ) AS seats
  FROM rating_changes own JOIN results result USING (game_id)
  WHERE own.player_id = $1 AND (own.played_on, own.recording_number) < ($2, $3)
  ORDER BY own.played_on DESC, own.recording_number DESC LIMIT $4`;

/** Every change of a player's rating with its arithmetic, newest first. */
export class ListRatingChanges extends Query<Page<RatingChangeView>> {
  constructor(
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

  async execute({ playerId, query }: ListRatingChanges): Promise<Page<RatingChangeView>> {
    const [person] = await idsOfPerson(this.database.pool, playerId);
    const after = readCursor(query, z.tuple([daySchema, z.int()])) ?? ['infinity', 0];
    const rows = await this.database.rows<Row>(SQL, [person, ...after, query.limit + 1]);
    const { items, next } = toPage(rows, query, (last) => [last.playedOn, Number(last.number)]);
    const seated = ({ seats }: Pick<Row, 'seats'>): string[] => seats.map((seat) => seat.playerId);
    const names = await this.roster.names(items.flatMap(seated));
    return {
      items: items.map(({ number, ...change }) => ({
        ...change,
        names: namesAmong(names, seated(change)),
      })),
      next,
    };
  }
}
