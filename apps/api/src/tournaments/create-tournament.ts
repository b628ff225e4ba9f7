import type { ConfigureTournament, TournamentChange } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { Lexicons } from '../lexicons/index.js';
import { scopeOf, type Caller, type Refusable } from '../platform/index.js';
import { SeedingLists } from './entrants/seeding-lists.js';
import { refusalOfLabels } from './new-labels.js';
import { LABELS } from './stored-tournaments.js';
import { rulesOf } from './tournament-rules.js';
import { TOURNAMENT } from './tournament.aggregate.js';

export class CreateTournament extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly request: ConfigureTournament,
  ) {
    super();
  }
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler implements ICommandHandler<CreateTournament> {
  constructor(
    private readonly store: EventStore,
    private readonly lexicons: Lexicons,
    private readonly lists: SeedingLists,
  ) {}

  execute({ caller, request }: CreateTournament): Promise<Refusable<TournamentChange>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const refusal = refusalOfLabels(request) ?? (await this.lists.refusalOf(request));
      if (refusal) return refusal;
      const lexicon = await this.lexicons.choose(request.lexicon);
      if (isRefusal(lexicon)) return lexicon;
      const { name, venue, divisions, unlisted = false } = request;
      const tournament = unit.create(TOURNAMENT, randomUUID());
      const data = {
        director: caller.playerId,
        rules: rulesOf(request, lexicon),
        divisions: divisions.length,
      };
      tournament.append([{ type: 'TournamentCreated', data }]);
      unit.write(LABELS.row({ id: tournament.id, name, venue, divisions, unlisted }));
      return { id: tournament.id, version: tournament.version };
    });
  }
}
