import { EventStore, isRefusal, type PreparedUnit, type Unit } from '@istaka/event-store';
import { PRESETS } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  Copies,
  GameWriter,
  NewGames,
  holdingRow,
  idsOfImportedGames,
  nextImportStep,
  oneImportAtATime,
  oneLongComparisonAtATime,
  uncheckedGameRow,
} from '../games/index.js';
import { maskRows } from '../people/index.js';
import { Database, Shutdown, Throttle, throwIfRefused, write } from '../platform/index.js';
import { ImportEntity } from './import.entity.js';
import { matchNames, tieNames } from './imported-names.js';
import {
  compareWithStored,
  namesInNewGames,
  playersInStoredGames,
  type Comparison,
} from './known-games.js';
import type { GameInFile, ResultsFile } from './results-file.js';
import { BATCH_SIZE, IMPORT_PROGRESS, findUpload, finishStage } from './stored-imports.js';
import { UploadedFiles } from './uploaded-files.js';

// One is stored while the next is signed and the third is made.
const BATCHES_AT_ONCE = 3;
const GAMES_A_TURN = 50;

/** What to do with the rows that remain. It holds for as long as no other import takes a step. */
interface Plan extends Comparison {
  readonly importId: string;
  /** The place in the file of its first row. */
  readonly from: number;
  readonly firstStep: number;
  readonly playerIds: ReadonlyMap<string, string>;
  /** One for each row, in their order. */
  readonly recordingNumbers: readonly number[];
}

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
    private readonly copies: Copies,
    private readonly files: UploadedFiles,
    private readonly shutdown: Shutdown,
  ) {}

  execute({ importId }: ApplyImport): Promise<void> {
    return oneLongComparisonAtATime(this.database, async () => {
      const upload = await findUpload(this.database.manager, importId, 'importing');
      if (!upload) return;
      const file = this.files.read(upload);
      if (isRefusal(file)) throw new Error(`A checked file was refused: ${file.detail ?? ''}`);
      for (let isDone = false; !isDone;) {
        if (this.shutdown.begun) return;
        const plan = await oneImportAtATime(this.database, () => this.plan(importId, file));
        isDone = await this.follow(plan, upload.createdBy);
      }
      await this.copies.checkAll();
      await finishStage(this.database, importId, 'importing');
    });
  }

  private async plan(importId: string, { games, names }: ResultsFile): Promise<Plan> {
    const { manager } = this.database;
    const step = await nextImportStep(manager);
    const upload = await manager.findOneByOrFail(ImportEntity, { id: importId });
    const from = upload.progress;
    const matches = await matchNames(manager, names, upload);
    const comparison = await compareWithStored(this.copies, importId, games.slice(from), matches);
    const playerIds = await this.database.transaction(async (inside) => {
      await write(inside, (await nextImportStep(inside)).row);
      // A file may be uploaded again only because its players were not masked the first time.
      if (upload.masked)
        await write(inside, ...(await maskRows(inside, playersInStoredGames(comparison))));
      return tieNames(inside, namesInNewGames(comparison), upload);
    });
    const recordingNumbers = await this.writer.recordingNumbers(comparison.rows.length);
    const firstStep = step.number + 1;
    return { ...comparison, importId, from, firstStep, playerIds, recordingNumbers };
  }

  /** False if it stopped early: for a shutdown, or for a tournament that came in between. */
  private async follow(plan: Plan, actor: string): Promise<boolean> {
    const throttle = new Throttle(this.database.pool);
    const count = Math.ceil(plan.rows.length / BATCH_SIZE);
    const ahead: Promise<PreparedUnit>[] = [];
    for (let batch = 0; batch < count; batch++) {
      await throttle.pause();
      if (this.shutdown.begun) return false;
      // Work that went on during a rest would take what the rest leaves to others.
      const end = Math.min(count, batch + (throttle.hasRested ? 1 : BATCHES_AT_ONCE));
      for (let next = batch + ahead.length; next < end; next++) {
        const unit = this.store.prepare(actor, (unit) => this.fillBatch(unit, plan, next));
        // Its failure is thrown in its turn, if that comes.
        unit.catch(() => undefined);
        ahead.push(unit);
      }
      const unit = await ahead.shift();
      if (!unit || !(await this.storeAsStep(unit, plan.firstStep + batch))) return false;
    }
    return true;
  }

  /** False if another import has taken that step. */
  private storeAsStep(unit: PreparedUnit, number: number): Promise<boolean> {
    const { manager } = this.database;
    return oneImportAtATime(this.database, async () => {
      const step = await nextImportStep(manager);
      if (step.number !== number) return false;
      if (await unit.store(step.row)) return true;
      if ((await nextImportStep(manager)).number !== number) return false;
      throw new Error('A batch of an import clashed with rows that no other import has stored');
    });
  }

  private async fillBatch(unit: Unit, plan: Plan, batch: number): Promise<void> {
    const { importId, matcher, playerIds, recordingNumbers } = plan;
    const rows = plan.rows.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE);
    const start = plan.from + batch * BATCH_SIZE;
    const idAt = idsOfImportedGames(importId);

    for (const [at, { game, report, stored }] of rows.entries()) {
      // The batch before needs this thread for each of its statements.
      if (at % GAMES_A_TURN === 0) await nextTurn();
      if (stored) {
        unit.write(holdingRow(importId, stored.id));
        continue;
      }
      const id = idAt(start + at);
      const players = game.names.flatMap((name) => playerIds.get(name) ?? []);
      await this.record(unit, {
        id,
        importId,
        players,
        recordingNumber: recordingNumbers[batch * BATCH_SIZE + at] ?? 0,
        ...game,
      });
      for (const twin of matcher.unratedTwinsOf(report)) unit.write(uncheckedGameRow(twin.id));
    }
    unit.write(IMPORT_PROGRESS.row({ id: importId, progress: start + rows.length }));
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
