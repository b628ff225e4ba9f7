import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Any, MoreThan, Raw } from 'typeorm';
import { GAME, GAMES_QUEUE, NewGames, SharedGame } from '../games/index.js';
import {
  Database,
  JobDefinition,
  SWEEP_LIMIT,
  type JobHandler,
  type Refusal,
} from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { gameIdOf, isFull } from './stored-invitations.js';

/** Creates the game of an invitation whose seats are all taken, unless it is there already. */
export class CreateInvitedGame extends Command<Refusal | null> {
  constructor(readonly invitationId: string) {
    super();
  }
}

/** The last acceptance creates the game itself. This job is for when it was cut short. */
export const CREATE_INVITED_GAME_HANDLER: JobHandler<{ invitationId: string }> = {
  job: new JobDefinition('create-invited-game', GAMES_QUEUE),
  command: ({ invitationId }) => new CreateInvitedGame(invitationId),
  async findUndone(manager) {
    const full = await manager.find(InvitationEntity, {
      select: { id: true },
      where: {
        expiresAt: MoreThan(new Date()),
        seats: Raw((seats) => `cardinality(players) = ${seats}`),
      },
      order: { expiresAt: 'DESC' },
      take: SWEEP_LIMIT,
    });
    const games = await manager.findBy(SharedGame, { id: Any(full.map(({ id }) => gameIdOf(id))) });
    const created = new Set(games.map(({ id }) => id));
    return full.flatMap(({ id }) => (created.has(gameIdOf(id)) ? [] : { invitationId: id }));
  },
};

@CommandHandler(CreateInvitedGame)
export class CreateInvitedGameHandler implements ICommandHandler<CreateInvitedGame> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly newGames: NewGames,
  ) {}

  async execute({ invitationId }: CreateInvitedGame): Promise<Refusal | null> {
    const invitation = await this.database.manager.findOneBy(InvitationEntity, {
      id: invitationId,
    });
    if (!invitation || !isFull(invitation)) return null;
    const { players, rated, rules } = invitation;
    const id = gameIdOf(invitationId);
    return this.store.execute({ actor: players.at(-1) ?? null }, async (unit) => {
      if (await unit.open(GAME, id)) return null;
      const game = await this.newGames.create(unit, { id, kind: 'online', players, rated, rules });
      return isRefusal(game) ? game : null;
    });
  }
}
