import type { ChangeEntrants as Change, TournamentChange } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller, Refusable } from '../../platform/index.js';
import { TournamentWriter } from '../tournament-writer.js';
import { ENTRANT_CLUBS } from './entrant-clubs.js';

export class ChangeEntrants extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly change: Change,
  ) {
    super();
  }
}

@CommandHandler(ChangeEntrants)
export class ChangeEntrantsHandler implements ICommandHandler<ChangeEntrants> {
  constructor(private readonly writer: TournamentWriter) {}

  execute({ caller, id, change }: ChangeEntrants): Promise<Refusable<TournamentChange>> {
    const { club, ...rest } = change;
    return this.writer.change({ caller, id, duty: 'keep-desk' }, ({ unit, tournament }) => {
      for (const { number, playerId } of tournament.state.entrants) {
        if (club !== undefined && change.entrants.includes(number))
          unit.write(ENTRANT_CLUBS.row({ tournamentId: id, playerId, club }));
      }
      return { type: 'change-entrants', ...rest };
    });
  }
}
