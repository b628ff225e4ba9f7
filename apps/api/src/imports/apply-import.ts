import { EventStore, defineColumns, isRefusal, writeRows, type Unit } from '@istaka/event-store';
import { PRESETS } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { Database } from '../platform/database/database.js';
import { takeLock } from '../platform/database/installation.js';
import { Calendar } from '../platform/calendar.js';
import { Pace } from '../platform/database/throttle.js';
import { GameWriter } from '../games/game-writer.js';
import { playerRow } from '../people/players/roster.js';
import { Shutdown } from '../platform/shutdown.js';
import { identifyGames, readHistory, type HistoryGame } from './results-file.js';
import { BATCH_SIZE, finishStage, knownOtherwise, vacantIds } from './imported-games.js';
import { IMPORTED_NAMES, matchNames } from './imported-names.js';

export const IMPORT_PROGRESS = defineColumns<{ id: string; progress: number }>('result_imports', [
  'progress',
]);

interface PlacedGame extends HistoryGame {
  readonly id: string;
  readonly importId: string;
  readonly players: readonly string[];
  readonly recordingNumber: number;
}

interface Upload {
  file: Buffer;
  played_on: string | null;
  created_by: string;
  progress: number;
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
    private readonly calendar: Calendar,
    private readonly shutdown: Shutdown,
  ) {}

  async execute({ importId }: ApplyImport): Promise<void> {
    const { pool } = this.database;
    const upload = await this.database.row<Upload>(
      `SELECT file, played_on, created_by, progress FROM result_imports WHERE id = $1 AND stage = 'importing'`,
      [importId],
    );
    if (!upload) return;
    const history = readHistory(upload.file, upload.played_on, this.calendar.today());
    if (isRefusal(history)) throw new Error(`A checked file was refused: ${history.detail ?? ''}`);
    const isKnown = await knownOtherwise(
      pool,
      history.games,
      await matchNames(pool, history.names),
    );
    // An erased name that stands only in known games is not brought back.
    const needed = new Set(history.games.flatMap((game) => (isKnown(game) ? [] : game.names)));
    const playerIds = await this.settleNames([...needed]);
    const ids = identifyGames(history.games, playerIds);

    const pace = new Pace(this.database.pool);
    for (let start = upload.progress; start < ids.length; start += BATCH_SIZE) {
      await pace.giveWay();
      if (this.shutdown.begun) return;
      const games = history.games.slice(start, start + BATCH_SIZE);
      const refusal = await this.store.execute({ actor: upload.created_by }, async (unit) => {
        const vacant = await vacantIds(pool, ids.slice(start, start + BATCH_SIZE));
        const numbers = await this.writer.recordingNumbers(games.length);
        for (const [at, game] of games.entries()) {
          const id = vacant[at];
          const players = game.names.flatMap((name) => playerIds.get(name) ?? []);
          if (id && !isKnown(game))
            await this.record(unit, {
              id,
              importId,
              players,
              recordingNumber: numbers[at] ?? 0,
              ...game,
            });
        }
        unit.write(IMPORT_PROGRESS.row({ id: importId, progress: start + games.length }));
      });
      if (refusal) throw new Error(`A batch of results was refused: ${refusal.code}`);
    }
    await finishStage(pool, importId, 'importing');
  }

  /** Ties each name to a player for good, making one where nobody bears it. */
  private settleNames(names: readonly string[]): Promise<Map<string, string>> {
    return this.database.transaction(async (client) => {
      await takeLock(client, 'imported-names');
      const { settled, candidates } = await matchNames(client, names);
      const playerIds = new Map(settled);
      const rows = [...candidates].flatMap(([name, bearers]) => {
        // A namesake who appeared since the check is not guessed between: a merge can mend a new player.
        const known = bearers.length === 1 ? bearers[0] : undefined;
        const player_id = known ?? randomUUID();
        playerIds.set(name, player_id);
        return [
          IMPORTED_NAMES.row({ name, player_id }),
          ...(known ? [] : [playerRow(player_id, name)]),
        ];
      });
      await writeRows(client, rows);
      return playerIds;
    });
  }

  private async record(
    unit: Unit,
    { id, importId, players, scores, round, day, recordingNumber }: PlacedGame,
  ): Promise<void> {
    // Two spellings that were tied to one player do not make a game.
    if (new Set(players).size < players.length) return;
    const game = this.writer.create(unit, id, {
      kind: 'score-only',
      players,
      bots: [],
      rated: true,
      rules: { ...PRESETS.tournament, clock: null, starter: players[0] ?? 'draw', disputeHours: 0 },
      tileSet: 'turkish',
      lexicon: null,
      origin: { kind: 'import', id: importId, round },
    });
    const refusal = await this.writer.declare(game, scores, { playedOn: day, recordingNumber });
    if (refusal) throw new Error(`A checked result was refused: ${refusal.code}`);
  }
}
