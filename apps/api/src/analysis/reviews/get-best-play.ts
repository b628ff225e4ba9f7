import type { BestPlay } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { RulingTrials } from '../../corrections/index.js';
import type { Caller, Refusable } from '../../platform/index.js';
import { Analyses } from '../queue/analyses.js';

export class GetBestPlay extends Query<Refusable<BestPlay>> {
  constructor(
    readonly caller: Caller,
    readonly disputeId: string,
    readonly key: string,
  ) {
    super();
  }
}

@QueryHandler(GetBestPlay)
export class GetBestPlayHandler implements IQueryHandler<GetBestPlay> {
  constructor(
    private readonly trials: RulingTrials,
    private readonly analyses: Analyses,
  ) {}

  async execute({ caller, disputeId, key }: GetBestPlay): Promise<Refusable<BestPlay>> {
    const dispute = await this.trials.refereed(caller, disputeId);
    if (isRefusal(dispute)) return dispute;
    return this.analyses.read('best-play', { key, subject: dispute.gameId });
  }
}
