import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { InvitationEntity } from '../invitation.entity.js';
import { OfferEntity } from './offer.entity.js';
import { lockLobby } from './stored-offers.js';

/** Withdrawing again is harmless. It is refused if somebody has accepted meanwhile. */
export class WithdrawOffer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(WithdrawOffer)
export class WithdrawOfferHandler implements ICommandHandler<WithdrawOffer> {
  constructor(private readonly database: Database) {}

  execute({ caller, id }: WithdrawOffer): Promise<Refusal | null> {
    return this.database.transaction(async (manager) => {
      await lockLobby(manager);
      const offer = await manager.findOneBy(OfferEntity, { id });
      if (offer && offer.hostId !== caller.playerId) return refuse('forbidden');
      if (await manager.existsBy(InvitationEntity, { id })) return refuse('invitation-closed');
      await manager.delete(OfferEntity, { id });
      return null;
    });
  }
}
