import type { TournamentChange } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { anyone } from '../authority.js';
import { People, entrantNumberOf } from './entrant-players.js';
import { TournamentWriter } from '../tournament-writer.js';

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
    private readonly people: People,
  ) {}

  execute({ caller, id }: LeaveTournament): Promise<Refusable<TournamentChange>> {
    return this.writer.change({ caller, id, may: anyone }, async ({ tournament: { state } }) => {
      const entrant = entrantNumberOf(await this.people.entered(state), caller.playerId);
      return entrant === null ? refuse('unknown-entrant') : { type: 'leave', entrant };
    });
  }
}
