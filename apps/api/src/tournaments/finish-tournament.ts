import type { TournamentChange } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller, Refusable } from '../platform/index.js';
import { StoredTournaments } from './stored-tournaments.js';
import { TournamentWriter } from './tournament-writer.js';

export class FinishTournament extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly withoutPlayoff = false,
  ) {
    super();
  }
}

@CommandHandler(FinishTournament)
export class FinishTournamentHandler implements ICommandHandler<FinishTournament> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly stored: StoredTournaments,
  ) {}

  execute({ caller, id, withoutPlayoff }: FinishTournament): Promise<Refusable<TournamentChange>> {
    return this.writer.change({ caller, id, duty: 'direct' }, async ({ tournament: { state } }) => {
      const { length: openDisputes } = await this.stored.openDisputes(state);
      return { type: 'finish', openDisputes, withoutPlayoff };
    });
  }
}
