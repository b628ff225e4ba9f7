import {
  idSchema,
  timeSchema,
  type Dispute,
  type DisputesQuery,
  type Page,
} from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Like } from 'typeorm';
import { z } from 'zod';
import { SharedGame } from '../../games/index.js';
import { StaffLookup } from '../../people/index.js';
import {
  Database,
  escapeLike,
  givenOnly,
  readCursor,
  toPage,
  type Caller,
} from '../../platform/index.js';
import { concernedOf, concerns } from './concerned.js';
import { DisputeViews } from './dispute-views.js';
import { KnownDispute } from './dispute.entity.js';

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
    private readonly staff: StaffLookup,
  ) {}

  async execute({ caller, query }: ListDisputes): Promise<Page<Dispute>> {
    const { game: gameId, kind, awaitsRuling, word } = query;
    const disputes = this.database.manager
      .createQueryBuilder(KnownDispute, 'stored')
      .where(givenOnly({ gameId, kind, awaitsRuling }));
    // A withdrawn game is in no list. An open dispute on it still needs its ruling, and a ruling
    // on conduct outlasts a game that the disqualification of its player cut short.
    if (!gameId && !awaitsRuling) {
      disputes.leftJoin(SharedGame, 'game', 'game.id = stored.gameId')
        .andWhere(`(game.voidReason IS DISTINCT FROM 'withdrawn'
          OR stored.kind = 'conduct' AND stored.origin ->> 'kind' = 'tournament')`);
    }
    // An accusation is not put before everyone until a referee has weighed it.
    const reader = query.public ? null : caller;
    const [isTheirs, given] = concerns(
      await concernedOf(this.database.manager, this.staff, reader),
    );
    const isPublic = `stored.kind <> 'conduct' OR stored.dispute ->> 'stage' <> 'open'`;
    disputes.andWhere(`(${isPublic} OR ${isTheirs})`, given);
    if (query.mine) {
      disputes.andWhere('CAST(:me AS uuid) <> ALL(stored.players)', {
        me: caller?.playerId ?? null,
      });
      const ids = await this.staff.tournamentsOf(caller, 'referee');
      if (ids !== 'all') disputes.andWhere(`stored.origin ->> 'id' = ANY(:ids)`, { ids });
    }
    // Whether a search finds a live dispute would itself tell its word.
    if (word)
      disputes.andWhere({ revealed: true, wordKey: Like(`${escapeLike(searchKey(word))}%`) });
    const [beyond, direction] = awaitsRuling ? (['>', 'ASC'] as const) : (['<', 'DESC'] as const);
    const after = readCursor(query, z.tuple([timeSchema, idSchema]));
    if (after) disputes.andWhere(`(stored.openedAt, stored.id) ${beyond} (:...after)`, { after });

    const rows = await disputes
      .orderBy({ 'stored.openedAt': direction, 'stored.id': direction })
      .limit(query.limit + 1)
      .getMany();
    const { items, next } = toPage(rows, query, ({ dispute }) => [dispute.openedAt, dispute.id]);
    return { items: await this.views.many(caller, items), next };
  }
}
