import {
  idSchema,
  timeSchema,
  type GamesQuery,
  type ListedGame,
  type Page,
  type PublicGame,
} from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Conditions } from '../platform/database/conditions.js';
import { Database } from '../platform/database/database.js';
import { readCursor, toPage } from '../platform/database/paging.js';
import { idsOfPerson } from '../people/players/aliases.js';
import { Roster, namesAmong } from '../people/players/roster.js';

export class ListGames extends Query<Page<ListedGame>> {
  constructor(readonly query: GamesQuery) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ query }: ListGames): Promise<Page<ListedGame>> {
    const where = new Conditions();
    if (query.player) {
      const ids = await idsOfPerson(this.database.pool, query.player);
      if (ids.length > 1) where.add(`player_id = ANY(${where.bind(ids)})`);
      else where.equals('player_id', query.player);
    }
    if (query.origin)
      where.add(
        `id IN (SELECT game_id FROM results WHERE origin_id = ${where.bind(query.origin)})`,
      );
    where.equals('status', query.status);
    where.equals('kind', query.kind);
    where.equals('rated', query.rated);
    where.equals('has_moves', query.hasMoves);
    if (query.awaiting) {
      where.add(
        `status IN ('waiting', 'playing') AND ${where.bind(query.awaiting)} = ANY(awaiting)`,
      );
    }
    // One player's games are read in the order of that player's index, not picked out of all games.
    const [seats, time, id] = query.player
      ? ['JOIN game_seats ON game_id = id', 'game_seats.listed_at', 'game_id']
      : ['', 'listed_at', 'id'];
    const after = readCursor(query, z.tuple([timeSchema, idSchema]));
    if (after) where.add(`(${time}, ${id}) < (${where.bind(after[0])}, ${where.bind(after[1])})`);

    const rows = await this.database.rows<{ view: PublicGame; time: Date }>(
      `SELECT view, ${time} AS time FROM games ${seats} WHERE ${String(where)}
       ORDER BY ${time} DESC, ${id} DESC LIMIT ${where.bind(query.limit + 1)}`,
      where.values,
    );
    const { items, next } = toPage(rows, query, (last) => [last.time.toISOString(), last.view.id]);
    const playersOf = (view: PublicGame): string[] => view.seats.map((seat) => seat.playerId);
    const names = await this.roster.names(items.flatMap(({ view }) => playersOf(view)));
    return {
      items: items.map(({ view }) => ({ ...view, names: namesAmong(names, playersOf(view)) })),
      next,
    };
  }
}
