import type { PoolChoice } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller, Refusal } from '../../platform/index.js';
import { RatingRulesWriter } from '../../ratings/index.js';
import { StoredTournaments } from '../stored-tournaments.js';

/** At any time, also after the tournament has finished. */
export class ChooseTournamentPool extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly choice: PoolChoice,
  ) {
    super();
  }
}

@CommandHandler(ChooseTournamentPool)
export class ChooseTournamentPoolHandler implements ICommandHandler<ChooseTournamentPool> {
  constructor(
    private readonly stored: StoredTournaments,
    private readonly writer: RatingRulesWriter,
  ) {}

  async execute({ caller, id, choice }: ChooseTournamentPool): Promise<Refusal | null> {
    const state = await this.stored.stateFor(caller, id, 'direct');
    return isRefusal(state)
      ? state
      : this.writer.choosePool(caller, 'chose-tournament-pool', id, choice);
  }
}
