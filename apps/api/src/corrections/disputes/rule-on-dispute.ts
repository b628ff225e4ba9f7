import type { Dispute, RulingRequest } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { GAME, GameWriter, storeNote } from '../../games/index.js';
import { changesOf, officialsLogRows } from '../../people/index.js';
import {
  isStale,
  refuse,
  scopeOf,
  withFreshPreview,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { resultChanges } from '../result-changes.js';
import { entryIntoRecord } from './accusations.js';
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
    private readonly store: EventStore,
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
    const ruled = await this.store.execute(scopeOf(caller), async (unit) => {
      const game = await unit.open(GAME, stored.gameId);
      if (!game) return refuse('not-found');
      const before = game.state;
      if (isStale(request.expectedVersion, before.version)) return refuse('version-conflict');
      const remedies = remediesBySeat(request.remedies, before.setup.players);
      if (isRefusal(remedies)) return remedies;
      const { decision } = request;
      const reasonHash = storeNote(unit, stored.gameId, caller.playerId, request.reason);
      const ruling = { disputeId, decision, appeal, reasonHash };
      const refusal = await this.writer.decide(game, [
        ...entryIntoRecord(before, stored.dispute),
        { type: 'rule', ruling, remedies },
      ]);
      if (refusal) return refusal;
      const replaced = before.disputes.find(({ id }) => id === disputeId)?.rulings.at(-1);
      unit.write(
        ...officialsLogRows(caller, appeal ? 'ruled-on-appeal' : 'ruled', disputeId, [
          ...changesOf({ decision: replaced?.decision }, { decision }),
          ...resultChanges(before, game.state),
        ]),
      );
      return disputeId;
    });
    if (!isRefusal(ruled)) return this.views.one(caller, disputeId);
    return withFreshPreview(ruled, () =>
      this.queries.execute(new ForecastRuling(caller, disputeId, request)),
    );
  }
}
