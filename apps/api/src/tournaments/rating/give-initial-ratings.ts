import type { EntryListRatings, GivenRatings } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { changesOf, officialsLogRows } from '../../people/index.js';
import {
  isStale,
  refuse,
  scopeOf,
  withFreshPreview,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { RatingRulesWriter } from '../../ratings/index.js';
import { PreviewInitialRatings } from './preview-initial-ratings.js';
import { TypedRatings } from './typed-ratings.js';

export class GiveInitialRatings extends Command<Refusable<GivenRatings>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly request: EntryListRatings,
  ) {
    super();
  }
}

@CommandHandler(GiveInitialRatings)
export class GiveInitialRatingsHandler implements ICommandHandler<GiveInitialRatings> {
  constructor(
    private readonly store: EventStore,
    private readonly typed: TypedRatings,
    private readonly writer: RatingRulesWriter,
    private readonly queries: QueryBus,
  ) {}

  async execute({ caller, id, request }: GiveInitialRatings): Promise<Refusable<GivenRatings>> {
    const answer = await this.store.execute(
      scopeOf(caller),
      async (unit): Promise<Refusable<GivenRatings>> => {
        const give = await this.writer.giverIn(unit, caller);
        const list = await this.typed.of(caller, id, request);
        if (isRefusal(list)) return list;
        if (isStale(request.expectedVersion, list.version)) return refuse('version-conflict');
        if (list.toGive.length === 0) return { given: 0 };
        const changes = list.toGive.flatMap(({ playerId, rating }) => {
          const before = list.entrants.find((entrant) => entrant.playerId === playerId);
          return changesOf(
            { initialRating: before?.initialRating },
            { initialRating: rating },
            playerId,
          );
        });
        unit.write(...officialsLogRows(caller, 'gave-entrants-initial-ratings', id, changes));
        return give(list.toGive, request.reason) ?? { given: list.toGive.length };
      },
    );
    if (!isRefusal(answer)) return answer;
    return withFreshPreview(answer, () =>
      this.queries.execute(new PreviewInitialRatings(caller, id, request)),
    );
  }
}
