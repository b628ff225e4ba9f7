import type { PreviewRuling, RulingPreview } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { recountGapsOf } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller, Refusable } from '../../platform/index.js';
import { Consequences } from '../consequences.js';
import { RulingTrials } from './ruling-trials.js';

/** What a ruling would change. Nothing is stored. */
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
    private readonly trials: RulingTrials,
    private readonly consequences: Consequences,
  ) {}

  async execute({ caller, disputeId, request }: ForecastRuling): Promise<Refusable<RulingPreview>> {
    const trial = await this.trials.run(caller, disputeId, request);
    if (isRefusal(trial)) return trial;
    const { gameId, before, after } = trial;
    const recounts = request.remedies.some(({ type }) => type === 'recount');
    const sheetGaps = recounts && recountGapsOf(after);
    const effects = await this.consequences.of(gameId, before, after);
    return this.consequences.named(sheetGaps ? { ...effects, sheetGaps } : effects, caller);
  }
}
