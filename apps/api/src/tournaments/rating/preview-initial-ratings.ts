import type { EntrantChoice, EntryListPreview } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Roster, audienceOf } from '../../people/index.js';
import type { Caller, Refusable } from '../../platform/index.js';
import { RatingForecast, listedMoves } from '../../ratings/index.js';
import { TypedRatings } from './typed-ratings.js';

export class PreviewInitialRatings extends Query<Refusable<EntryListPreview>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly choice: EntrantChoice,
  ) {
    super();
  }
}

@QueryHandler(PreviewInitialRatings)
export class PreviewInitialRatingsHandler implements IQueryHandler<PreviewInitialRatings> {
  constructor(
    private readonly typed: TypedRatings,
    private readonly forecast: RatingForecast,
    private readonly roster: Roster,
  ) {}

  async execute({
    caller,
    id,
    choice,
  }: PreviewInitialRatings): Promise<Refusable<EntryListPreview>> {
    const list = await this.typed.of(caller, id, choice);
    if (isRefusal(list)) return list;
    const { entrants, toGive, version } = list;
    const moves = listedMoves(await this.forecast.movesFrom(toGive));
    const ids = [...entrants, ...moves.ratings].map(({ playerId }) => playerId);
    return { entrants, ...moves, names: await this.roster.names(ids, audienceOf(caller)), version };
  }
}
