import type { TournamentChange } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { anyone, takesRegistrations } from '../authority.js';
import { People, entrantNumberOf } from './entrant-players.js';
import { TournamentWriter } from '../tournament-writer.js';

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
    private readonly people: People,
  ) {}

  execute({ caller, id, division }: RegisterSelf): Promise<Refusable<TournamentChange>> {
    return this.writer.change({ caller, id, may: anyone }, async ({ tournament: { state } }) => {
      if (!takesRegistrations(state)) return refuse('registration-closed');
      const { playerId } = caller;
      const person = (await this.people.withIds([playerId])).get(playerId);
      if (!person) return refuse('unknown-player');
      const isEntered = entrantNumberOf(await this.people.entered(state), playerId) !== null;
      const newcomer = { playerId, division, rating: person.rating, seededByHand: false };
      return { type: 'add-entrants', newcomers: isEntered ? [] : [newcomer] };
    });
  }
}
