import type { TournamentChange } from '@istaka/contracts';
import { tournamentStatus, type TournamentState } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { TournamentWriter } from '../tournament-writer.js';
import { ENTRANT_CLUBS } from './entrant-clubs.js';
import { EntrantPlayers, entrantNumberOf } from './entrant-players.js';
import { SeedingLists } from './seeding-lists.js';

/** Once play has begun, a late entry is for the desk to make. */
export function takesRegistrations(state: TournamentState): boolean {
  return state.rules.selfRegistration && tournamentStatus(state) === 'planned';
}

export class RegisterSelf extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly division: number,
  ) {
    super();
  }
}

@CommandHandler(RegisterSelf)
export class RegisterSelfHandler implements ICommandHandler<RegisterSelf> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly people: EntrantPlayers,
    private readonly lists: SeedingLists,
  ) {}

  execute({ caller, id, division }: RegisterSelf): Promise<Refusable<TournamentChange>> {
    return this.writer.change(
      { caller, id, duty: null },
      async ({ unit, tournament: { state } }) => {
        if (!takesRegistrations(state)) return refuse('registration-closed');
        const { playerId } = caller;
        const person = (await this.people.withIds([playerId])).get(playerId);
        if (!person) return refuse('unknown-player');
        const isEntered = entrantNumberOf(await this.people.entered(state), playerId) !== null;
        if (!isEntered)
          unit.write(ENTRANT_CLUBS.row({ tournamentId: id, playerId, club: person.club }));
        const seedingOf = await this.lists.seeding(state.rules);
        const newcomer = { playerId, division, rating: seedingOf(person), seededByHand: false };
        return { type: 'add-entrants', newcomers: isEntered ? [] : [newcomer] };
      },
    );
  }
}
