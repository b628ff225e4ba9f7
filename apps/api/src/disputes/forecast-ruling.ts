import type { PreviewRuling, RulingPreview } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import type { GameState } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../accounts/caller.js';
import { projectGame } from '../games/game-view.js';
import { GameWriter } from '../games/game-writer.js';
import { GAME } from '../games/game.aggregate.js';
import { Roster } from '../players/roster.js';
import { RatingForecast } from '../ratings/rating-forecast.js';
import { resultOf } from '../ratings/results.projection.js';
import { refuse, type Refusable } from '../refusal.js';
import { DisputeViews } from './dispute-views.js';
import { remediesBySeat } from './remedies.js';

const LISTED_RATINGS = 50;

function summaryOf(gameId: string, state: GameState): RulingPreview['before'] {
  const { status, seats } = projectGame(gameId, state).view;
  return {
    status,
    seats: seats.map(({ playerId, score, place }) => ({ playerId, score, place: place ?? null })),
  };
}

/** What a ruling would change. It is decided by the real rules, and then not stored. */
export class ForecastRuling extends Query<Refusable<RulingPreview>> {
  constructor(
    readonly caller: Caller,
    readonly disputeId: string,
    readonly request: PreviewRuling,
  ) {
    super();
  }
}

@QueryHandler(ForecastRuling)
export class ForecastRulingHandler implements IQueryHandler<ForecastRuling> {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly views: DisputeViews,
    private readonly forecast: RatingForecast,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, disputeId, request }: ForecastRuling): Promise<Refusable<RulingPreview>> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    if (!(await this.views.partOf(caller, stored)).referee) return refuse('forbidden');
    const { game_id: gameId, players, dispute } = stored;
    const remedies = remediesBySeat(request.remedies, players);
    if (isRefusal(remedies)) return remedies;
    const ruling = {
      disputeId,
      decision: request.decision,
      appeal: dispute.stage !== 'open',
      reasonHash: '',
    };

    const states = await this.store.rehearse(caller.playerId, async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const before = game.state;
      const refusal = await this.writer.decide(game, [
        { type: 'rule', ruling, remedies },
        { type: 'settle' },
      ]);
      return refusal ?? { before, after: game.state };
    });
    if (isRefusal(states)) return states;

    const result = states.after.setup.rated ? resultOf(gameId, states.after) : null;
    const moves = result ? await this.forecast.movesIf(result) : [];
    const ratings = moves.slice(0, LISTED_RATINGS);
    return {
      before: summaryOf(gameId, states.before),
      after: summaryOf(gameId, states.after),
      ratings,
      ratingsMoved: moves.length,
      standings: [],
      names: await this.roster.names([...players, ...ratings.map((move) => move.playerId)]),
    };
  }
}
