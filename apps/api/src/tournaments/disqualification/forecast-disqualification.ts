import type { DisqualificationPreview } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Roster, audienceOf } from '../../people/index.js';
import type { Caller, Refusable } from '../../platform/index.js';
import { RatingForecast, listedMoves } from '../../ratings/index.js';
import { TournamentWriter } from '../tournament-writer.js';
import { Disqualifier, type Target } from './disqualifier.js';

export class ForecastDisqualification extends Query<Refusable<DisqualificationPreview>> {
  constructor(
    readonly caller: Caller,
    readonly target: Target,
  ) {
    super();
  }
}

@QueryHandler(ForecastDisqualification)
export class ForecastDisqualificationHandler implements IQueryHandler<ForecastDisqualification> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly disqualifier: Disqualifier,
    private readonly ratings: RatingForecast,
    private readonly roster: Roster,
  ) {}

  async execute({
    caller,
    target,
  }: ForecastDisqualification): Promise<Refusable<DisqualificationPreview>> {
    const access = { caller, id: target.id, duty: 'direct', preview: true } as const;
    const decided = await this.writer.within(access, (open) =>
      this.disqualifier.decide(open, caller, target, null),
    );
    if (isRefusal(decided)) return decided;
    const { rerated, ...effects } = decided;
    const moves = listedMoves(await this.ratings.movesIfAll(rerated));
    const people = [...moves.ratings, ...effects.standings].map(({ playerId }) => playerId);
    return { ...effects, ...moves, names: await this.roster.names(people, audienceOf(caller)) };
  }
}
