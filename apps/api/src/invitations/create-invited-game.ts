import { EventStore, isRefusal } from '@istaka/event-store';
import { BOT_PLAYER_ID, minutesToMs } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MoreThan, Raw, type EntityManager } from 'typeorm';
import { GAME, GAMES_QUEUE, NewGames } from '../games/index.js';
import {
  Database,
  JobDefinition,
  SWEEP_LIMIT,
  write,
  type JobHandler,
  type Refusal,
} from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { gameIdOf, isFull, withoutGames } from './stored-invitations.js';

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
    return (await withoutGames(manager, full)).map(({ id }) => ({ invitationId: id }));
  },
};

type Agreement = Pick<InvitationEntity, 'id' | 'players' | 'rated' | 'rules'> &
  Partial<Pick<InvitationEntity, 'lexicon' | 'botLevel'>>;

/** An accepted offer or rematch is an invitation that is full from the start. */
export async function storeAgreement(manager: EntityManager, agreement: Agreement): Promise<void> {
  const { id: invitationId, players, rules } = agreement;
  const expiresAt = new Date(Date.now() + minutesToMs(rules.joinMinutes));
  await manager.insert(InvitationEntity, { ...agreement, seats: players.length, expiresAt });
  await write(manager, CREATE_INVITED_GAME_HANDLER.job.request({ invitationId }));
}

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
    const { players, rated, rules, lexicon, botLevel } = invitation;
    const id = gameIdOf(invitationId);
    const actor = players.findLast((player) => player !== BOT_PLAYER_ID) ?? null;
    return this.store.execute({ actor }, async (unit) => {
      if (await unit.open(GAME, id)) return null;
      const game = await this.newGames.create(unit, {
        id,
        kind: 'online',
        players,
        rated,
        rules,
        lexicon: lexicon ?? undefined,
        botLevel: botLevel ?? undefined,
        awaitsOpening: true,
      });
      return isRefusal(game) ? game : null;
    });
  }
}
