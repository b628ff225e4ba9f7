import { settingsOf, type CreateInvitation } from '@istaka/contracts';
import { minutesToMs } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { newGameId } from '../games/index.js';
import { PeopleSettings, ratedAsAsked } from '../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';

/** Gives the new invitation's id, which is all that its link needs. */
export class Invite extends Command<Refusable<string>> {
  constructor(
    readonly caller: Caller,
    readonly request: CreateInvitation,
  ) {
    super();
  }
}

@CommandHandler(Invite)
export class InviteHandler implements ICommandHandler<Invite> {
  constructor(
    private readonly database: Database,
    private readonly settings: PeopleSettings,
  ) {}

  async execute({ caller, request }: Invite): Promise<Refusable<string>> {
    const rated = ratedAsAsked(caller, request.rated, this.settings);
    if (typeof rated !== 'boolean') return rated;
    const rules = settingsOf(request.rules);
    if (!['draw', caller.playerId].includes(rules.starter)) return refuse('unknown-player');
    // The id of its game follows from this one.
    const id = newGameId();
    const expiresAt = new Date(Date.now() + minutesToMs(rules.joinMinutes));
    const [seats, players] = [request.seats, [caller.playerId]];
    return this.database.once(caller.idempotency, async (manager) => {
      await manager.insert(InvitationEntity, {
        id,
        seats,
        players,
        rated,
        rules,
        expiresAt,
      });
      return id;
    });
  }
}
