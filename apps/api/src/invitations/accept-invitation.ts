import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, write, type Caller, type Refusal } from '../platform/index.js';
import { CREATE_INVITED_GAME_HANDLER, CreateInvitedGame } from './create-invited-game.js';
import { refusalOfGuestSeat } from './guest-seats.js';
import { InvitationEntity } from './invitation.entity.js';
import { hasExpired, isFull, lockInvitation } from './stored-invitations.js';

/** Takes a seat, and creates the game if it was the last. Accepting again is harmless. */
export class AcceptInvitation extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(AcceptInvitation)
export class AcceptInvitationHandler implements ICommandHandler<AcceptInvitation> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
  ) {}

  async execute({ caller, id }: AcceptInvitation): Promise<Refusal | null> {
    const { playerId } = caller;
    const refusal = await this.database.once(caller.idempotency, async (manager) => {
      const invitation = await lockInvitation(manager, id);
      if (invitation?.players.includes(playerId)) return null;
      if (!invitation || isFull(invitation) || hasExpired(invitation))
        return refuse('invitation-closed');
      const limit = await refusalOfGuestSeat(manager, caller, invitation.rated);
      if (limit) return limit;
      const players = [...invitation.players, playerId];
      await manager.update(InvitationEntity, { id }, { players });
      if (isFull({ ...invitation, players }))
        await write(manager, CREATE_INVITED_GAME_HANDLER.job.request({ invitationId: id }));
      return null;
    });
    return refusal ?? this.commands.execute(new CreateInvitedGame(id));
  }
}
