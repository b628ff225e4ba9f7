import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusal } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { isFull, lockInvitation } from './stored-invitations.js';

/** Frees the caller's seat. When the host leaves, the invitation expires at once. */
export class LeaveInvitation extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(LeaveInvitation)
export class LeaveInvitationHandler implements ICommandHandler<LeaveInvitation> {
  constructor(private readonly database: Database) {}

  execute({ caller, id }: LeaveInvitation): Promise<Refusal | null> {
    return this.database.transaction(async (manager) => {
      const invitation = await lockInvitation(manager, id);
      if (!invitation || isFull(invitation)) return refuse('invitation-closed');
      const { players, expiresAt } = invitation;
      const change =
        players[0] === caller.playerId
          ? { expiresAt: new Date(Math.min(expiresAt.getTime(), Date.now())) }
          : { players: players.filter((player) => player !== caller.playerId) };
      await manager.update(InvitationEntity, { id }, change);
      return null;
    });
  }
}
