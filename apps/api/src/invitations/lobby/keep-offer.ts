import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refusalOfGuestGame } from '../../games/index.js';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { OfferEntity } from './offer.entity.js';
import { isKept } from './stored-offers.js';

/** The host says that they are still there. */
export class KeepOffer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(KeepOffer)
export class KeepOfferHandler implements ICommandHandler<KeepOffer> {
  constructor(private readonly database: Database) {}

  async execute({ caller, id }: KeepOffer): Promise<Refusal | null> {
    const { manager } = this.database;
    const limit = await refusalOfGuestGame(manager, caller, false);
    if (limit) return limit;
    const own = { id, hostId: caller.playerId, ...isKept() };
    const { affected } = await manager.update(OfferEntity, own, { seenAt: new Date() });
    return affected ? null : refuse('offer-gone');
  }
}
