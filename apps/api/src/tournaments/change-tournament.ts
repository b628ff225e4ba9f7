import type { TournamentChange } from '@istaka/contracts';
import type { TournamentCommand } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller, Refusable } from '../platform/index.js';
import { EntrantPlayers, entrantNumberOf } from './entrants/entrant-players.js';
import { TournamentWriter } from './tournament-writer.js';

type PlainCommand = Extract<
  TournamentCommand,
  {
    type:
      | 'edit-draft'
      | 'discard-draft'
      | 'publish'
      | 'unpublish'
      | 'reseat'
      | 'seat-against-bye'
      | 'set-forfeits'
      | 'clear-rival-slips'
      | 'review-playoff'
      | 'cancel'
      | 'reopen';
  }
>;

const FOR_THE_DIRECTOR: readonly PlainCommand['type'][] = ['review-playoff', 'cancel', 'reopen'];

/** A command that needs nothing from outside the tournament and its results. */
export class ChangeTournament extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly command: PlainCommand,
  ) {
    super();
  }
}

@CommandHandler(ChangeTournament)
export class ChangeTournamentHandler implements ICommandHandler<ChangeTournament> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly people: EntrantPlayers,
  ) {}

  execute({ caller, id, command }: ChangeTournament): Promise<Refusable<TournamentChange>> {
    const duty = FOR_THE_DIRECTOR.includes(command.type) ? 'direct' : 'keep-desk';
    return this.writer.change({ caller, id, duty }, async ({ tournament: { state } }) => {
      if (!('discardResults' in command && command.discardResults)) return command;
      return {
        ...command,
        asker: entrantNumberOf(await this.people.entered(state), caller.playerId),
      };
    });
  }
}
