import { settingsOf, type PostOffer, type PostedOffer } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { newGameId, refusalOfGuestGame } from '../../games/index.js';
import { PeopleSettings, ratedAsAsked } from '../../people/index.js';
import { Database, type Caller, type Refusable } from '../../platform/index.js';
import { OfferEntity } from './offer.entity.js';
import { lockLobby } from './stored-offers.js';

/** Both were on the site a moment ago, so neither is kept waiting for long. */
const JOIN_MINUTES = 3;

/** It takes the place of the caller's earlier offer. */
export class PostOfferToLobby extends Command<Refusable<PostedOffer>> {
  constructor(
    readonly caller: Caller,
    readonly request: PostOffer,
  ) {
    super();
  }
}

@CommandHandler(PostOfferToLobby)
export class PostOfferToLobbyHandler implements ICommandHandler<PostOfferToLobby> {
  constructor(
    private readonly database: Database,
    private readonly settings: PeopleSettings,
  ) {}

  async execute({ caller, request }: PostOfferToLobby): Promise<Refusable<PostedOffer>> {
    const rated = ratedAsAsked(caller, request.rated, this.settings);
    if (typeof rated !== 'boolean') return rated;
    const { clock, minRating, maxRating } = request;
    const rules = settingsOf({ clock, joinMinutes: JOIN_MINUTES });
    // The id of its game follows from this one.
    const [id, hostId, now] = [newGameId(), caller.playerId, new Date()];
    return this.database.once(caller.idempotency, async (manager) => {
      const limit = await refusalOfGuestGame(manager, caller, rated);
      if (limit) return limit;
      await lockLobby(manager);
      await manager.delete(OfferEntity, { hostId });
      const terms = { rated, rules, minRating, maxRating };
      await manager.insert(OfferEntity, { id, hostId, ...terms, postedAt: now, seenAt: now });
      return { id };
    });
  }
}
