import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME, NewGames } from '../games/index.js';
import { Database, refuse, type Caller, type Refusal } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { gameIdOf, hasExpired, isFull, lockInvitation } from './stored-invitations.js';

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
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly newGames: NewGames,
  ) {}

  async execute({ caller, id }: AcceptInvitation): Promise<Refusal | null> {
    const invitation = await this.takeSeat(id, caller.playerId);
    if (!invitation) return refuse('invitation-closed');
    if (!isFull(invitation)) return null;

    const { players, rated, rules } = invitation;
    return this.store.execute({ actor: caller.playerId }, async (unit) => {
      if (await unit.open(GAME, gameIdOf(id))) return null;
      const game = await this.newGames.create(unit, {
        id: gameIdOf(id),
        kind: 'online',
        players,
        rated,
        rules,
      });
      return isRefusal(game) ? game : null;
    });
  }

  private takeSeat(id: string, playerId: string): Promise<InvitationEntity | null> {
    return this.database.transaction(async (manager) => {
      const invitation = await lockInvitation(manager, id);
      if (!invitation || invitation.players.includes(playerId)) return invitation;
      if (isFull(invitation) || hasExpired(invitation)) return null;
      const players = [...invitation.players, playerId];
      await manager.update(InvitationEntity, { id }, { players });
      return { ...invitation, players };
    });
  }
}
