import { settingsOf, type CreateInvitation } from '@istaka/contracts';
import { minutesToMs } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { newGameId } from '../games/game-randomness.js';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { ratedAsAsked } from '../games/play/create-online-game.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { Settings } from '../app/settings.js';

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
    private readonly settings: Settings,
  ) {}

  async execute({ caller, request }: Invite): Promise<Refusable<string>> {
    const rated = ratedAsAsked(caller, request.rated, this.settings);
    if (typeof rated !== 'boolean') return rated;
    const rules = settingsOf(request.rules);
    if (!['draw', caller.playerId].includes(rules.starter)) return refuse('unknown-player');
    // The id of its game follows from this one.
    const id = newGameId();
    const expiresAt = new Date(Date.now() + minutesToMs(rules.joinMinutes));
    await this.database.rows('INSERT INTO invitations VALUES ($1, $2, $3, $4, $5, $6)', [
      id,
      request.seats,
      [caller.playerId],
      rated,
      rules,
      expiresAt,
    ]);
    return id;
  }
}
