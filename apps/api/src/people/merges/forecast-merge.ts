import type { MergePreview } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller, Refusable } from '../../platform/index.js';
import { Merger } from './merger.js';

export class ForecastMerge extends Query<Refusable<MergePreview>> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly into: string,
  ) {
    super();
  }
}

@QueryHandler(ForecastMerge)
export class ForecastMergeHandler implements IQueryHandler<ForecastMerge> {
  constructor(
    private readonly store: EventStore,
    private readonly merger: Merger,
  ) {}

  execute({ caller, playerId, into }: ForecastMerge): Promise<Refusable<MergePreview>> {
    return this.store.dryRun(caller.playerId, (unit) =>
      this.merger.merge(unit, caller, playerId, into),
    );
  }
}
