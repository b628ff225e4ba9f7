import { EventStore, isRefusal, writeRows, type Unit } from '@istaka/event-store';
import { PRESETS } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import {
  GameWriter,
  NewGames,
  freeGameIds,
  nextImportStep,
  oneImportAtATime,
  ratedAlready,
} from '../games/index.js';
import { importedNameRow, playerRow } from '../people/index.js';
import {
  Calendar,
  Database,
  Shutdown,
  Throttle,
  connectionOf,
  takeLock,
  throwIfRefused,
} from '../platform/index.js';
import { ratedTournamentGamesOn } from '../tournaments/index.js';
import { matchNames } from './imported-names.js';
import { idsOfGames, knownUnderOtherIds } from './known-games.js';
import { readResultsFile, type GameInFile } from './results-file.js';
import { BATCH_SIZE, IMPORT_PROGRESS, findUpload, finishStage } from './stored-imports.js';

interface PlacedGame extends GameInFile {
  readonly id: string;
  readonly importId: string;
  readonly players: readonly string[];
  readonly recordingNumber: number;
}

/** Turns a checked file into games, a batch at a time. Cut short, it goes on where it stopped. */
export class ApplyImport extends Command<void> {
  constructor(readonly importId: string) {
    super();
  }
}

@CommandHandler(ApplyImport)
export class ApplyImportHandler implements ICommandHandler<ApplyImport> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly newGames: NewGames,
    private readonly calendar: Calendar,
    private readonly shutdown: Shutdown,
  ) {}

  async execute({ importId }: ApplyImport): Promise<void> {
    const { manager } = this.database;
    const upload = await findUpload(manager, importId, 'importing');
    if (!upload) return;
    const file = readResultsFile(upload.file, upload.playedOn, this.calendar.today());
    if (isRefusal(file)) throw new Error(`A checked file was refused: ${file.detail ?? ''}`);
    const known = new Set<GameInFile>();
    const playerIds = await oneImportAtATime(this.database, async () => {
      const isKnown = await knownUnderOtherIds(
        manager,
        file.games,
        await matchNames(manager, file.names),
      );
      for (const game of file.games) if (isKnown(game)) known.add(game);
      // An erased name that stands only in known games is not brought back.
      return this.playersFor([
        ...new Set(file.games.flatMap((game) => (known.has(game) ? [] : game.names))),
      ]);
    });
    const ids = idsOfGames(file.games, playerIds);

    const throttle = new Throttle(this.database.pool);
    const among = { days: file.games.map(({ day }) => day), players: [...playerIds.values()] };
    let lastStep = -1;
    let isInTournament: (game: PlacedGame) => boolean = () => false;
    for (let start = upload.progress; start < ids.length; start += BATCH_SIZE) {
      await throttle.pause();
      if (this.shutdown.begun) return;
      const games = file.games.slice(start, start + BATCH_SIZE);
      let ownStep = lastStep;
      const storeBatch = async (unit: Unit): Promise<void> => {
        const step = await nextImportStep(manager);
        // Another import's step lies between, and it may have brought a tournament.
        if (step.number !== lastStep + 1)
          isInTournament = await ratedAlready(manager, ratedTournamentGamesOn, among);
        ownStep = step.number;
        const free = await freeGameIds(manager, ids.slice(start, start + BATCH_SIZE));
        const numbers = await this.writer.recordingNumbers(games.length);

        for (const [at, game] of games.entries()) {
          const id = free[at];
          if (!id || known.has(game)) continue;
          const players = game.names.flatMap((name) => playerIds.get(name) ?? []);
          const placed = { id, importId, players, recordingNumber: numbers[at] ?? 0, ...game };
          if (!isInTournament(placed)) await this.record(unit, placed);
        }
        unit.write(IMPORT_PROGRESS.row({ id: importId, progress: start + games.length }));
        unit.write(step.row);
      };
      const refusal = await oneImportAtATime(this.database, () =>
        this.store.execute({ actor: upload.createdBy }, storeBatch),
      );
      throwIfRefused(refusal);
      lastStep = ownStep;
    }
    await finishStage(this.database, importId, 'importing');
  }

  /** Finds or makes the player of each name, and remembers it for later files. */
  private playersFor(names: readonly string[]): Promise<Map<string, string>> {
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'imported-names');
      const { tied, candidates } = await matchNames(manager, names);
      const playerIds = new Map(tied);
      const rows = [...candidates].flatMap(([name, people]) => {
        // If a namesake has appeared since the check, a new player is safer: a merge can correct that.
        const known = people.length === 1 ? people[0] : undefined;
        const playerId = known ?? randomUUID();
        playerIds.set(name, playerId);
        return [importedNameRow(name, playerId), ...(known ? [] : [playerRow(playerId, name)])];
      });
      await writeRows(connectionOf(manager), [...rows, (await nextImportStep(manager)).row]);
      return playerIds;
    });
  }

  private async record(
    unit: Unit,
    { id, importId, players, scores, round, day, recordingNumber }: PlacedGame,
  ): Promise<void> {
    // Two spellings that were tied to one player do not make a game.
    if (new Set(players).size < players.length) return;
    const game = await this.newGames.create(unit, {
      id,
      kind: 'score-only',
      players,

      rated: true,
      rules: { ...PRESETS.tournament, clock: null, starter: players[0] ?? 'draw', disputeHours: 0 },

      lexicon: null,
      origin: { kind: 'import', id: importId, round },
    });
    const refusal = isRefusal(game)
      ? game
      : await this.writer.recordResultAt(game, scores, { playedOn: day, recordingNumber });
    throwIfRefused(refusal);
  }
}
