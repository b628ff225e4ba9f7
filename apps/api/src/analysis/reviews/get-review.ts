import type { Review, TurnAnalysis } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Refusable } from '../../platform/index.js';
import { Analyses } from '../queue/analyses.js';
import { cannotAnalyse, readFinished, reviewRequest, turnRequest } from './reviewable.js';

export class GetReview extends Query<Refusable<Review>> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(GetReview)
export class GetReviewHandler implements IQueryHandler<GetReview> {
  constructor(
    private readonly store: EventStore,
    private readonly analyses: Analyses,
  ) {}

  async execute({ gameId }: GetReview): Promise<Refusable<Review>> {
    const finished = await readFinished(this.store, gameId);
    if (isRefusal(finished)) return finished;
    const { game } = finished;
    if (typeof game === 'string') return { obstacle: game, state: 'none', result: null };
    return { obstacle: null, ...(await this.analyses.read('review', reviewRequest(gameId, game))) };
  }
}

export class GetTurnAnalysis extends Query<Refusable<TurnAnalysis>> {
  constructor(
    readonly gameId: string,
    readonly turn: number,
  ) {
    super();
  }
}

@QueryHandler(GetTurnAnalysis)
export class GetTurnAnalysisHandler implements IQueryHandler<GetTurnAnalysis> {
  constructor(
    private readonly store: EventStore,
    private readonly analyses: Analyses,
  ) {}

  async execute({ gameId, turn }: GetTurnAnalysis): Promise<Refusable<TurnAnalysis>> {
    const finished = await readFinished(this.store, gameId);
    if (isRefusal(finished)) return finished;
    if (typeof finished.game === 'string') return cannotAnalyse(finished.game);
    const request = turnRequest(gameId, finished.game, turn);
    return isRefusal(request) ? request : this.analyses.read('turn', request);
  }
}
