import type { ImportTournamentQuery, ImportedTournament } from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import { adoptRound, decideTournament, type Entry, type TournamentEvent } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Copies,
  GameWriter,
  nextImportStep,
  oneImportAtATime,
  resultOf,
  type GameStream,
} from '../../games/index.js';
import { Lexicons } from '../../lexicons/index.js';
import { maskRows } from '../../people/index.js';
import {
  Calendar,
  Database,
  isStale,
  refuse,
  scopeOf,
  withFreshPreview,
  type Caller,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { Enrolment, firstAmbiguity, type Enrolled } from '../entrants/enrolment.js';
import { refusalOfLabels } from '../new-labels.js';
import { LABELS, StoredTournaments } from '../stored-tournaments.js';
import { TournamentGames } from '../tournament-games.js';
import { rulesOf } from '../tournament-rules.js';
import { TOURNAMENT, type TournamentStream } from '../tournament.aggregate.js';
import { EarlierTournaments } from './earlier-tournaments.js';
import { readTournament, summaryOf, type TournamentInFile } from './tournament-file.js';

interface Outcome {
  readonly repeatOf: string | null;
  readonly enrolled: Enrolled[];
  readonly version: string;
}

/** Stores a tournament that was run elsewhere, with all its games, or nothing. */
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
    private readonly earlier: EarlierTournaments,
    private readonly enrolment: Enrolment,
    private readonly games: TournamentGames,
    private readonly gameWriter: GameWriter,
    private readonly copies: Copies,
    private readonly lexicons: Lexicons,
    private readonly calendar: Calendar,
  ) {}

  async execute({ caller, file, query }: ImportTournament): Promise<Refusable<ImportedTournament>> {
    const upload = await readTournament(file, query, this.calendar.today());
    if (isRefusal(upload)) return upload;
    const checkAndStore = (unit: Unit): Promise<Refusable<Outcome>> =>
      this.checkAndStore(unit, caller, upload, query);
    const done = await (query.preview
      ? this.store.dryRun(caller.playerId, checkAndStore)
      : oneImportAtATime(this.database, () => this.store.execute(scopeOf(caller), checkAndStore)));
    if (isRefusal(done)) {
      const preview = { ...query, preview: true, expectedVersion: undefined };
      return withFreshPreview(done, () =>
        this.execute(new ImportTournament(caller, file, preview)),
      );
    }
    const { rows, warnings } = await this.enrolment.report(upload.rows, done.enrolled);
    return {
      id: done.repeatOf ?? (query.preview ? null : upload.id),
      repeat: done.repeatOf !== null,
      name: upload.request.name,
      date: upload.date,
      divisions: upload.divisions.map(summaryOf),
      rows,
      version: done.version,
      warnings: [...upload.warnings, ...warnings],
    };
  }

  private async checkAndStore(
    unit: Unit,
    caller: Caller,
    upload: TournamentInFile,
    { preview, expectedVersion, masked }: ImportTournamentQuery,
  ): Promise<Refusable<Outcome>> {
    const step = await nextImportStep(this.database.manager);
    const version = await this.enrolment.versionOf(upload.rows, []);
    const earlier =
      (await unit.open(TOURNAMENT, upload.id)) ?? (await this.earlier.holding(upload));
    if (isRefusal(earlier)) return earlier;
    if (earlier) {
      if (masked) await this.maskEntrants(unit, earlier.id);
      return { repeatOf: earlier.id, enrolled: [], version };
    }
    if (isStale(expectedVersion, version)) return refuse('version-conflict');
    const misnamed = refusalOfLabels(upload.request);
    if (misnamed) return misnamed;
    const enrolled = await this.enrolment.enrol(unit, upload.rows, {
      tournamentId: upload.id,
      entered: [],
      masked,
      isImport: true,
    });
    if (isRefusal(enrolled)) return enrolled;
    unit.write(step.row);
    const refusal = preview ? null : await this.create(unit, caller, upload, enrolled);
    return refusal ?? { repeatOf: null, enrolled, version };
  }

  /** A file may be uploaded again only because its players were not masked the first time. */
  private async maskEntrants(unit: Unit, id: string): Promise<void> {
    const entrants = (await unit.open(TOURNAMENT, id))?.state.entrants ?? [];
    const ids = entrants.map(({ playerId }) => playerId);
    unit.write(...(await maskRows(this.database.manager, ids)));
  }

  private async create(
    unit: Unit,
    caller: Caller,
    upload: TournamentInFile,
    enrolled: readonly Enrolled[],
  ): Promise<Refusal | null> {
    const { id, request, rows } = upload;
    const refusal = upload.date ? firstAmbiguity(rows, enrolled) : refuse('date-needed');
    if (refusal) return refusal;
    const lexicon = await this.lexicons.choose();
    if (isRefusal(lexicon)) return lexicon;

    const entrants: Entry[] = [];
    const sanctions: TournamentEvent[] = [];
    for (const [at, division] of upload.divisions.entries()) {
      for (const { name, withdrawn, disqualified } of division.entrants) {
        const newcomer = enrolled[entrants.length]?.newcomer;
        if (!newcomer) return refuse('duplicate-player', { name });
        const status = withdrawn && !disqualified ? 'withdrawn' : 'checked-in';
        entrants.push({ ...newcomer, number: entrants.length + 1, division: at + 1, status });
        // The file holds its games as they count, so any that were forfeited are forfeits there.
        const terms = { games: 'stand', rated: true } as const;
        const data = { entrant: entrants.length, terms, reasonHash: null };
        if (disqualified) sanctions.push({ type: 'EntrantDisqualified', data });
      }
    }
    const divisions = upload.divisions.length;
    const tournament = unit.create(TOURNAMENT, id);
    tournament.append([
      {
        type: 'TournamentCreated',
        data: { director: caller.playerId, rules: rulesOf(request, lexicon), divisions },
      },
      { type: 'EntrantsAdded', data: { entrants, divisions } },
      ...sanctions,
    ]);
    const { name, venue, unlisted = false } = request;
    unit.write(LABELS.row({ id, name, venue, divisions: request.divisions, unlisted }));
    return this.storeRounds(unit, tournament, upload);
  }

  /** Round by round, which is the order in which the games are then rated. */
  private async storeRounds(
    unit: Unit,
    tournament: TournamentStream,
    { divisions }: TournamentInFile,
  ): Promise<Refusal | null> {
    const { entrants, rules } = tournament.state;
    const context = await this.stored.context(tournament.state);
    const recorded: GameStream[] = [];
    for (const [at, own] of divisions.entries()) {
      const first = entrants.findIndex(({ division }) => division === at + 1) + 1;
      const numbers = new Map(own.entrants.map(({ id }, index) => [id, first + index]));
      for (const [index, inFile] of own.rounds.entries()) {
        const round = index + 1;
        const { pairing, scores } = adoptRound(
          inFile,
          (id) => numbers.get(id) ?? 0,
          context.newGameId,
        );
        tournament.append([{ type: 'RoundPublished', data: { division: at + 1, round, pairing } }]);
        for (const { gameId, ruled, entrants: seated } of pairing.tables) {
          const declared = scores.get(gameId);
          if (!declared) continue;
          const players = seated.flatMap((number) => entrants[number - 1]?.playerId ?? []);
          // Where a ruling decided the game, its scores do not show who won, so it is not rated.
          const game = await this.games.create(
            unit,
            tournament.id,
            { ...rules, rated: rules.rated && !ruled },
            { gameId, round },
            players,
          );
          if (isRefusal(game)) return game;
          const refusal = await this.gameWriter.recordResult(game, declared, rules.startsOn);
          if (refusal) return refusal;
          recorded.push(game);
          const result = resultOf(gameId, game.state);
          if (result) context.results.set(gameId, { kind: 'played', ...result });
        }
      }
    }
    await this.copies.markNew(recorded);
    // A tournament that still lacks a result cannot be finished. It stays open.
    const finished = decideTournament(
      tournament.state,
      { type: 'finish', openDisputes: 0 },
      context,
    );
    if (!isRefusal(finished)) tournament.append(finished);
    return null;
  }
}
