import type { ImportTournamentQuery, ImportedTournament } from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import { adoptRound, decideTournament, type Entry } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { scopeOf, type Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { Calendar } from '../../platform/calendar.js';
import { ratedAlready } from '../../games/identity/rated-already.js';
import { Lexicons } from '../../lexicons/lexicons.js';
import { resultOf } from '../../games/results/results.projection.js';
import { refuse, type Refusable, type Refusal } from '../../platform/refusal.js';
import { EarlierEvents } from './earlier-tournaments.js';
import { Enrolment, firstAmbiguity, type Enrolled } from '../entrants/enrolment.js';
import { readEvent, summaryOf, type ImportedEvent } from './tournament-file.js';
import { LABELS, StoredTournaments } from '../stored-tournaments.js';
import { TournamentGames } from '../tournament-games.js';
import { rulesOf } from '../tournament-rules.js';
import { TOURNAMENT, type TournamentStream } from '../tournament.aggregate.js';

/** Stores an event that was run elsewhere, with all its games, or nothing. */
export class ImportTournament extends Command<Refusable<ImportedTournament>> {
  constructor(
    readonly caller: Caller,
    readonly file: Uint8Array,
    readonly query: ImportTournamentQuery,
  ) {
    super();
  }
}

@CommandHandler(ImportTournament)
export class ImportTournamentHandler implements ICommandHandler<ImportTournament> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly stored: StoredTournaments,
    private readonly earlier: EarlierEvents,
    private readonly enrolment: Enrolment,
    private readonly games: TournamentGames,
    private readonly lexicons: Lexicons,
    private readonly calendar: Calendar,
  ) {}

  async execute({ caller, file, query }: ImportTournament): Promise<Refusable<ImportedTournament>> {
    const event = await readEvent(file, query, this.calendar.today());
    if (isRefusal(event)) return event;
    const adopt = async (
      unit: Unit,
    ): Promise<Refusable<{ repeatOf: string | null; enrolled: Enrolled[] }>> => {
      if (await unit.open(TOURNAMENT, event.id)) return { repeatOf: event.id, enrolled: [] };
      const earlier = await this.earlier.holding(event);
      if (earlier) return isRefusal(earlier) ? earlier : { repeatOf: earlier.id, enrolled: [] };
      const enrolled = await this.enrolment.enrol(unit, event.rows, []);
      if (isRefusal(enrolled)) return enrolled;
      const refusal = query.preview ? null : await this.create(unit, caller, event, enrolled);
      return refusal ?? { repeatOf: null, enrolled };
    };
    const done = await (query.preview
      ? this.store.rehearse(caller.playerId, adopt)
      : this.store.execute(scopeOf(caller), adopt));
    if (isRefusal(done)) return done;
    return {
      id: done.repeatOf ?? (query.preview ? null : event.id),
      repeat: done.repeatOf !== null,
      name: event.request.name,
      date: event.date,
      divisions: event.divisions.map(summaryOf),
      rows: await this.enrolment.report(event.rows, done.enrolled),
      warnings: event.warnings,
    };
  }

  private async create(
    unit: Unit,
    caller: Caller,
    event: ImportedEvent,
    enrolled: readonly Enrolled[],
  ): Promise<Refusal | null> {
    const { id, request, rows } = event;
    const refusal = event.date ? firstAmbiguity(rows, enrolled) : refuse('date-needed');
    if (refusal) return refusal;
    const lexicon = await this.lexicons.choose();
    if (isRefusal(lexicon)) return lexicon;

    const entrants: Entry[] = [];
    for (const [at, division] of event.divisions.entries()) {
      for (const { name, withdrawn } of division.entrants) {
        const newcomer = enrolled[entrants.length]?.newcomer;
        if (!newcomer) return refuse('duplicate-player', { name });
        const status = withdrawn ? 'withdrawn' : 'checked-in';
        entrants.push({ ...newcomer, number: entrants.length + 1, division: at + 1, status });
      }
    }
    const divisions = event.divisions.length;
    const tournament = unit.create(TOURNAMENT, id);
    tournament.append([
      {
        type: 'TournamentCreated',
        data: { director: caller.playerId, rules: rulesOf(request, lexicon), divisions },
      },
      { type: 'EntrantsAdded', data: { entrants, divisions } },
    ]);
    unit.write(LABELS.row({ id, name: request.name, venue: null, divisions: request.divisions }));
    return this.replay(unit, tournament, event);
  }

  /** Round by round, which is the order in which the games are then rated. */
  private async replay(
    unit: Unit,
    tournament: TournamentStream,
    { divisions }: ImportedEvent,
  ): Promise<Refusal | null> {
    const { entrants, rules } = tournament.state;
    const context = await this.stored.context(tournament.state);
    const day = rules.startsOn;
    const isInHistory = await ratedAlready(this.database.pool, 'history', {
      days: [day],
      players: entrants.map(({ playerId }) => playerId),
    });
    for (const [at, own] of divisions.entries()) {
      const first = entrants.findIndex(({ division }) => division === at + 1) + 1;
      const numbers = new Map(own.entrants.map(({ id }, index) => [id, first + index]));
      for (const [index, filed] of own.rounds.entries()) {
        const round = index + 1;
        const { pairing, scores } = adoptRound(
          filed,
          (id) => numbers.get(id) ?? 0,
          context.newGameId,
        );
        tournament.append([{ type: 'RoundPublished', data: { division: at + 1, round, pairing } }]);
        for (const { gameId, ruled, entrants: seated } of pairing.tables) {
          const declared = scores.get(gameId);
          if (!declared) continue;
          const players = seated.flatMap((number) => entrants[number - 1]?.playerId ?? []);
          const isNew = !isInHistory({ day, round, players, scores: declared });
          // A ruled game's stream would rate by the scores, which the file says did not decide it.
          const game = this.games.create(
            unit,
            tournament.id,
            { ...rules, rated: rules.rated && !ruled && isNew },
            { gameId, round },
            players,
          );
          const refusal = await this.games.declare(game, declared, rules.startsOn);
          if (refusal) return refusal;
          const result = resultOf(gameId, game.state);
          if (result) context.results.set(gameId, { kind: 'played', ...result });
        }
      }
    }
    // An event that still lacks a result is refused this, and goes on from where it was.
    const finished = decideTournament(
      tournament.state,
      { type: 'finish', openDisputes: 0 },
      context,
    );
    if (!isRefusal(finished)) tournament.append(finished);
    return null;
  }
}
