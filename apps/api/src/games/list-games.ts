import {
  idSchema,
  timeSchema,
  type GamesQuery,
  type ListedGame,
  type Page,
  type PublicGame,
} from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArrayContains, In } from 'typeorm';
import { z } from 'zod';
import { Roster, idsOfPerson, namesAmong, type Audience } from '../people/index.js';
import { Database, givenOnly, readCursor, toPage } from '../platform/index.js';
import { GameEntity, GameSeatEntity } from './game.entity.js';
import { heldBy } from './identity/holdings.js';
import { ResultEntity } from './results/result.entity.js';
import { viewsOf } from './stored-views.js';

export class ListGames extends Query<Page<ListedGame>> {
  constructor(
    readonly audience: Audience,
    readonly query: GamesQuery,
  ) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ audience, query }: ListGames): Promise<Page<ListedGame>> {
    const { manager } = this.database;
    const { player, origin, inImport, awaiting, status, kind, rated, hasMoves } = query;
    const games = manager
      .createQueryBuilder(GameEntity, 'game')
      .where(givenOnly({ status, kind, rated, hasMoves, withdrawn: false }));
    if (inImport) heldBy(games, 'game.id', inImport);
    // A copy that has no moves to replay would only show its original's result a second time.
    else if (!origin)
      games.andWhere(`(game.rated OR game.hasMoves OR game.view ->> 'copyOf' IS NULL)`);
    if (origin) {
      const onOrigin = 'result.gameId = game.id AND result.originId = :origin';
      games.innerJoin(ResultEntity, 'result', onOrigin, { origin });
    }
    if (awaiting)
      games.andWhere({ status: In(['waiting', 'playing']), awaiting: ArrayContains([awaiting]) });
    if (player) {
      const onSeat = 'seat.gameId = game.id AND seat.playerId IN (:...ids)';
      const ids = await idsOfPerson(manager, player);
      games.innerJoin(GameSeatEntity, 'seat', onSeat, { ids });
      // After a merge one person may hold two seats of a game.
      if (ids.length > 1) games.distinctOn(['seat.listedAt', 'seat.gameId']);
    }
    // One player's games are read in the order of that player's index, not picked out of all games.
    const [time, id] = player ? ['seat.listedAt', 'seat.gameId'] : ['game.listedAt', 'game.id'];
    const after = readCursor(query, z.tuple([timeSchema, idSchema]));
    if (after) games.andWhere(`(${time}, ${id}) < (:...after)`, { after });

    const rows = await games
      .orderBy(time, 'DESC')
      .addOrderBy(id, 'DESC')
      .limit(query.limit + 1)
      .getMany();
    const { items, next } = toPage(rows, query, (last) => [last.listedAt.toISOString(), last.id]);
    const views = await viewsOf(manager, items);
    const playersOf = (view: PublicGame): string[] => view.seats.map((seat) => seat.playerId);
    const names = await this.roster.names(views.flatMap(playersOf), audience);
    return {
      items: views.map((view) => ({ ...view, names: namesAmong(names, playersOf(view)) })),
      next,
    };
  }
}
