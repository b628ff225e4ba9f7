import type { Dispute, RulingRequest } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { GameWriter } from '../../games/game-writer.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { DisputeViews } from './dispute-views.js';
import { keepNote } from '../../games/notes/notes.js';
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
    const ruled = await this.writer.change(caller, stored.game_id, ({ setup }, unit) => {
      const remedies = remediesBySeat(request.remedies, setup.players);
      if (isRefusal(remedies)) return remedies;
      unit.write(logged(caller, appeal ? 'ruled-on-appeal' : 'ruled', disputeId));
      const reasonHash = keepNote(unit, stored.game_id, caller.playerId, request.reason);
      return [
        {
          type: 'rule',
          ruling: { disputeId, decision: request.decision, appeal, reasonHash },
          remedies,
        },
      ];
    });
    return isRefusal(ruled) ? ruled : this.views.one(caller, disputeId);
  }
}
