import type { Staff, TournamentChange } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../platform/index.js';
import { EntrantPlayers } from './entrants/entrant-players.js';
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
    private readonly people: EntrantPlayers,
  ) {}

  execute({ caller, id, staff }: NameStaff): Promise<Refusable<TournamentChange>> {
    return this.writer.change({ caller, id, duty: 'direct' }, async () => {
      const named = [...staff.assistants, ...staff.referees];
      const people = await this.people.withIds(named);
      const withoutAccount = named.find((playerId) => !people.get(playerId)?.hasAccount);
      if (withoutAccount)
        return refuse('unknown-player', { detail: `${withoutAccount} has no account` });
      return { type: 'name-staff', staff };
    });
  }
}
