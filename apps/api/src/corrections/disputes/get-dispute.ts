import type { Dispute } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller, Refusable } from '../../platform/index.js';
import { DisputeViews } from './dispute-views.js';

export class GetDispute extends Query<Refusable<Dispute>> {
  constructor(
    readonly caller: Caller | null,
    readonly disputeId: string,
  ) {
    super();
  }
}

@QueryHandler(GetDispute)
export class GetDisputeHandler implements IQueryHandler<GetDispute> {
  constructor(private readonly views: DisputeViews) {}

  execute({ caller, disputeId }: GetDispute): Promise<Refusable<Dispute>> {
    return this.views.one(caller, disputeId);
  }
}
