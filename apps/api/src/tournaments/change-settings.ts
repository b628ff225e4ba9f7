import type { ConfigureTournament, TournamentChange } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Lexicons } from '../lexicons/index.js';
import type { Caller, Refusable } from '../platform/index.js';
import { renumberedDivisions } from './division-names.js';
import { EntrantPlayers } from './entrants/entrant-players.js';
import { SeedingLists } from './entrants/seeding-lists.js';
import { refusalOfLabels } from './new-labels.js';
import { LABELS, StoredTournaments } from './stored-tournaments.js';
import { rulesOf } from './tournament-rules.js';
import { TournamentWriter } from './tournament-writer.js';

export class ChangeSettings extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly request: ConfigureTournament,
  ) {
    super();
  }
}

@CommandHandler(ChangeSettings)
export class ChangeSettingsHandler implements ICommandHandler<ChangeSettings> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly stored: StoredTournaments,
    private readonly lexicons: Lexicons,
    private readonly people: EntrantPlayers,
    private readonly lists: SeedingLists,
  ) {}

  execute({ caller, id, request }: ChangeSettings): Promise<Refusable<TournamentChange>> {
    return this.writer.change(
      { caller, id, duty: 'direct' },
      async ({ unit, tournament: { state } }) => {
        const labels = await this.stored.labels(id);
        const refusal = refusalOfLabels(request, labels) ?? (await this.lists.refusalOf(request));
        if (refusal) return refusal;
        const lexicon = await this.lexicons.choose(request.lexicon ?? state.rules.lexicon);
        if (isRefusal(lexicon)) return lexicon;
        const { name, venue, divisions, unlisted = labels.unlisted } = request;
        unit.write(LABELS.row({ id, name, venue, divisions, unlisted }));
        const people = await this.people.withIds(state.entrants.map(({ playerId }) => playerId));
        const renumbered = renumberedDivisions(labels.divisions, divisions);
        const were = state.rules.firstTables;
        const {
          firstTables = were && divisions.map((_, at) => were[renumbered.indexOf(at + 1)] ?? 1),
        } = request;
        const rules = rulesOf({ ...request, firstTables }, lexicon, state.rules);
        const seedingOf = await this.lists.seeding(rules);
        return {
          type: 'configure',
          rules,
          divisions: divisions.length,
          renumbered,
          ratings: new Map([...people].map(([playerId, person]) => [playerId, seedingOf(person)])),
        };
      },
    );
  }
}
