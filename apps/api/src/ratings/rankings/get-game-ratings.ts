import type { GameRatings } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SharedGame, SharedResult } from '../../games/index.js';
import { aliasesAmong } from '../../people/index.js';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { RatingChangeEntity } from '../rating.entity.js';
import { areRatingsPending } from '../stale-ratings.js';

export class GetGameRatings extends Query<Refusable<GameRatings>> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(GetGameRatings)
export class GetGameRatingsHandler implements IQueryHandler<GetGameRatings> {
  constructor(private readonly database: Database) {}

  async execute({ gameId }: GetGameRatings): Promise<Refusable<GameRatings>> {
    const { manager } = this.database;
    if (!(await manager.existsBy(SharedGame, { id: gameId }))) return refuse('not-found');
    const result = await manager.findOneBy(SharedResult, { gameId });
    if (!result?.rated) return { pending: false, changes: [] };
    // Before the changes, so that a job that ends in between leaves no gap that looks final.
    const pending = await areRatingsPending(manager);
    const { players, playedOn, recordingNumber } = result;
    const stored = await manager.findBy(RatingChangeEntity, { gameId, playedOn, recordingNumber });
    const mergedInto = await aliasesAmong(manager, players);
    const changes = players.flatMap((playerId) => {
      const person = mergedInto.get(playerId) ?? playerId;
      const change = stored.find((each) => each.playerId === person);
      return change ? { playerId, before: change.before, after: change.after } : [];
    });
    return { pending, changes };
  }
}
