import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { anyone } from '../authority.js';
import { TournamentWriter } from '../tournament-writer.js';

/** Records the no-shows of online games, and the rounds that their results have completed. */
export class FollowTournament extends Command<void> {
  constructor(readonly id: string) {
    super();
  }
}

@CommandHandler(FollowTournament)
export class FollowTournamentHandler implements ICommandHandler<FollowTournament> {
  constructor(private readonly writer: TournamentWriter) {}

  async execute({ id }: FollowTournament): Promise<void> {
    await this.writer.change({ caller: null, id, may: anyone }, () => ({ type: 'note-no-shows' }));
  }
}
