import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Officials } from '../../games/index.js';
import { Database, type Caller, type Refusal } from '../../platform/index.js';
import { Analyses } from '../queue/analyses.js';
import { copiesLiveGame } from './copies-of-live-games.js';
import { cannotAnalyse, readFinished, reviewRequest, turnRequest } from './reviewable.js';

/** Of the whole game, or with `turn` a closer look at one position. */
export class AskReview extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly turn: number | null,
  ) {
    super();
  }
}

@CommandHandler(AskReview)
export class AskReviewHandler implements ICommandHandler<AskReview> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly officials: Officials,
    private readonly analyses: Analyses,
  ) {}

  async execute({ caller, gameId, turn }: AskReview): Promise<Refusal | null> {
    const finished = await readFinished(this.store, gameId);
    if (isRefusal(finished)) return finished;
    const { state, game } = finished;
    if (typeof game === 'string') return cannotAnalyse(game);
    const request = turn === null ? reviewRequest(gameId, game) : turnRequest(gameId, game, turn);
    if (isRefusal(request)) return request;
    if (await copiesLiveGame(this.database.manager, state, game))
      return cannotAnalyse('position-in-play');
    return this.analyses.ask(caller, request, await this.officials.mayReferee(caller, state.setup));
  }
}
