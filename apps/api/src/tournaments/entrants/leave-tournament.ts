import type { TournamentChange } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { TournamentWriter } from '../tournament-writer.js';
import { EntrantPlayers, entrantNumberOf } from './entrant-players.js';

export class LeaveTournament extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(LeaveTournament)
export class LeaveTournamentHandler implements ICommandHandler<LeaveTournament> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly people: EntrantPlayers,
  ) {}

  execute({ caller, id }: LeaveTournament): Promise<Refusable<TournamentChange>> {
    return this.writer.change({ caller, id, duty: null }, async ({ tournament: { state } }) => {
      const entrant = entrantNumberOf(await this.people.entered(state), caller.playerId);
      return entrant === null ? refuse('unknown-entrant') : { type: 'leave', entrant };
    });
  }
}
