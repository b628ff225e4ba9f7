import { BOT_PLAYER_ID, type NewInitialRating } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { readNoteTexts } from '../../games/index.js';
import { changedPlayerRows, changesOf, officialsLogRows, profilesBy } from '../../people/index.js';
import { Database, refuse, scopeOf, type Caller, type Refusal } from '../../platform/index.js';
import { initialRatingsOf, type GivenRating } from './initial-ratings.js';
import { RatingRulesWriter } from './rules-writer.js';

/** The id of a merged player means the player who remained. */
export class SetInitialRating extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly request: NewInitialRating,
  ) {
    super();
  }
}

@CommandHandler(SetInitialRating)
export class SetInitialRatingHandler implements ICommandHandler<SetInitialRating> {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly writer: RatingRulesWriter,
  ) {}

  execute({ caller, playerId: id, request }: SetInitialRating): Promise<Refusal | null> {
    const { manager } = this.database;
    const { rating, reason } = request;
    return this.store.execute(scopeOf(caller), async (unit) => {
      const give = await this.writer.giverIn(unit, caller);
      const person = (await profilesBy(manager, 'id', [id])).get(id);
      if (!person || person.guest || id === BOT_PLAYER_ID) return refuse('not-found');
      if (person.erased) return refuse('player-erased');
      const { playerId } = person;
      const given = (await initialRatingsOf(manager, [playerId])).get(playerId);
      if (await this.standsAlready(given, request)) return null;
      const action = rating === null ? 'took-back-initial-rating' : 'gave-initial-rating';
      const changes = changesOf({ initialRating: given?.rating }, { initialRating: rating });
      unit.write(...officialsLogRows(caller, action, playerId, changes));
      if (person.removed)
        unit.write(...(await changedPlayerRows(manager, new Map([[playerId, {}]]))));
      return give([{ playerId, rating }], reason);
    });
  }

  private async standsAlready(
    given: GivenRating | undefined,
    { rating, reason }: NewInitialRating,
  ): Promise<boolean> {
    const { manager } = this.database;
    if (!given) return rating === null;
    const texts = await readNoteTexts(manager, [given.reasonHash]);
    return given.rating === rating && texts.get(given.reasonHash) === reason;
  }
}
