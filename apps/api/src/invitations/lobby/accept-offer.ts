import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Any } from 'typeorm';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { CreateInvitedGame, storeAgreement } from '../create-invited-game.js';
import { refusalOfGuestSeat } from '../guest-seats.js';
import { InvitationEntity } from '../invitation.entity.js';
import { LobbyPeople } from './lobby-people.js';
import { OfferEntity } from './offer.entity.js';
import { barTo, isListed, lockLobby } from './stored-offers.js';

/** Creates the game, and withdraws the caller's own offer. Accepting again is harmless. */
export class AcceptOffer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(AcceptOffer)
export class AcceptOfferHandler implements ICommandHandler<AcceptOffer> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
    private readonly people: LobbyPeople,
  ) {}

  async execute({ caller, id }: AcceptOffer): Promise<Refusal | null> {
    const { playerId } = caller;
    const rating = (await this.people.byId([playerId])).get(playerId)?.rating ?? null;
    const refusal = await this.database.once(caller.idempotency, async (manager) => {
      await lockLobby(manager);
      const offer = await manager.findOneBy(OfferEntity, { id, ...isListed() });
      if (!offer) {
        const taken = await manager.findOneBy(InvitationEntity, { id });
        return taken?.players.includes(playerId)
          ? null
          : refuse(taken ? 'offer-taken' : 'offer-gone');
      }
      const { hostId, rated, rules } = offer;
      if (hostId === playerId) return refuse('duplicate-player');
      const bar = barTo(offer, rating);
      const barred = bar ? refuse(bar) : await refusalOfGuestSeat(manager, caller, rated);
      if (barred) return barred;
      const players = [hostId, playerId];
      await manager.delete(OfferEntity, { hostId: Any(players) });
      await storeAgreement(manager, { id, players, rated, rules });
      return null;
    });
    return refusal ?? this.commands.execute(new CreateInvitedGame(id));
  }
}
