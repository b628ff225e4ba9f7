import type { Dispute, RulingRequest } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { GameWriter, storeNote } from '../../games/index.js';
import { officialsLogRows } from '../../people/index.js';
import {
  isStale,
  refuse,
  withFreshPreview,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { DisputeViews } from './dispute-views.js';
import { ForecastRuling } from './forecast-ruling.js';
import { remediesBySeat } from './remedies.js';

export class RuleOnDispute extends Command<Refusable<Dispute>> {
  constructor(
    readonly caller: Caller,
    readonly disputeId: string,
    readonly request: RulingRequest,
    readonly appeal: boolean,
  ) {
    super();
  }
}

@CommandHandler(RuleOnDispute)
export class RuleOnDisputeHandler implements ICommandHandler<RuleOnDispute> {
  constructor(
    private readonly writer: GameWriter,
    private readonly views: DisputeViews,
    private readonly queries: QueryBus,
  ) {}

  async execute({
    caller,
    disputeId,
    request,
    appeal,
  }: RuleOnDispute): Promise<Refusable<Dispute>> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    if (!(await this.views.partOf(caller, stored)).referee) return refuse('forbidden');
    const ruled = await this.writer.change(caller, stored.gameId, ({ setup, version }, unit) => {
      if (isStale(request.expectedVersion, version)) return refuse('version-conflict');
      const remedies = remediesBySeat(request.remedies, setup.players);
      if (isRefusal(remedies)) return remedies;
      unit.write(...officialsLogRows(caller, appeal ? 'ruled-on-appeal' : 'ruled', disputeId));
      const reasonHash = storeNote(unit, stored.gameId, caller.playerId, request.reason);
      return [
        {
          type: 'rule',
          ruling: { disputeId, decision: request.decision, appeal, reasonHash },
          remedies,
        },
      ];
    });
    if (!isRefusal(ruled)) return this.views.one(caller, disputeId);
    return withFreshPreview(ruled, () =>
      this.queries.execute(new ForecastRuling(caller, disputeId, request)),
    );
  }
}
