import type { Staff, TournamentChange } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { directs } from './authority.js';
import { People } from './entrants/entrant-players.js';
import { TournamentWriter } from './tournament-writer.js';

export class NameStaff extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly staff: Staff,
  ) {
    super();
  }
}

@CommandHandler(NameStaff)
export class NameStaffHandler implements ICommandHandler<NameStaff> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly people: People,
  ) {}

  execute({ caller, id, staff }: NameStaff): Promise<Refusable<TournamentChange>> {
    return this.writer.change({ caller, id, may: directs }, async () => {
      const named = [...staff.assistants, ...staff.referees];
      const people = await this.people.withIds(named);
      const stranger = named.find((playerId) => !people.get(playerId)?.hasAccount);
      if (stranger) return refuse('unknown-player', { detail: `${stranger} has no account` });
      return { type: 'name-staff', staff };
    });
  }
}
