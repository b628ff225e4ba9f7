import type { PreviewRuling, RulingPreview } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { recountGapsOf } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GAME, GameWriter } from '../../games/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { Consequences } from '../consequences.js';
import { DisputeViews } from './dispute-views.js';
import { remediesBySeat } from './remedies.js';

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
    private readonly consequences: Consequences,
  ) {}

  async execute({ caller, disputeId, request }: ForecastRuling): Promise<Refusable<RulingPreview>> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    if (!(await this.views.partOf(caller, stored)).referee) return refuse('forbidden');
    const { gameId, players, dispute } = stored;
    const remedies = remediesBySeat(request.remedies, players);
    if (isRefusal(remedies)) return remedies;
    const ruling = {
      disputeId,
      decision: request.decision,
      appeal: dispute.stage !== 'open',
      reasonHash: '',
    };

    const effects = await this.store.dryRun(caller.playerId, async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const before = game.state;
      const refusal = await this.writer.decide(game, [
        { type: 'rule', ruling, remedies },
        { type: 'settle' },
      ]);
      if (refusal) return refusal;
      const recounts = remedies.some(({ type }) => type === 'recount');
      const sheetGaps = recounts && recountGapsOf(game.state);
      const consequences = await this.consequences.of(gameId, before, game.state);
      return sheetGaps ? { ...consequences, sheetGaps } : consequences;
    });
    return isRefusal(effects) ? effects : this.consequences.named(effects, caller);
  }
}
