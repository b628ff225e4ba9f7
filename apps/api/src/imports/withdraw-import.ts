import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database/database.js';
import { Pace } from '../platform/database/throttle.js';
import { GameWriter } from '../games/game-writer.js';
import { GAME } from '../games/game.aggregate.js';
import { Shutdown } from '../platform/shutdown.js';
import { IMPORT_PROGRESS } from './apply-import.js';
import { BATCH_SIZE, finishStage } from './imported-games.js';

/** Voids every game that an import added. They stay in the log, and count for nothing. */
export class WithdrawImport extends Command<void> {
  constructor(readonly importId: string) {
    super();
  }
}

@CommandHandler(WithdrawImport)
export class WithdrawImportHandler implements ICommandHandler<WithdrawImport> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly shutdown: Shutdown,
  ) {}

  async execute({ importId }: WithdrawImport): Promise<void> {
    const upload = await this.database.row<{ withdrawn_by: string; progress: number }>(
      `SELECT withdrawn_by, progress FROM result_imports WHERE id = $1 AND stage = 'withdrawing'`,
      [importId],
    );
    if (!upload) return;
    const standing = await this.database.rows<{ game_id: string }>(
      // A game that a ruling voided is withdrawn too, or an appeal could bring it back.
      `SELECT game_id FROM results JOIN games ON id = game_id
       WHERE origin_id = $1 AND (NOT void OR view ->> 'voidReason' = 'ruling')`,
      [importId],
    );

    const pace = new Pace(this.database.pool);
    for (let start = 0; start < standing.length; start += BATCH_SIZE) {
      await pace.giveWay();
      if (this.shutdown.begun) return;
      const ids = standing.slice(start, start + BATCH_SIZE).map((result) => result.game_id);
      await this.store.execute({ actor: upload.withdrawn_by }, async (unit) => {
        for (const game of await unit.openAll(GAME, ids)) {
          await this.writer.decide(game, [{ type: 'call-off', reason: 'withdrawn' }]);
        }
        unit.write(
          IMPORT_PROGRESS.row({ id: importId, progress: upload.progress + start + ids.length }),
        );
      });
    }
    await finishStage(this.database.pool, importId, 'withdrawing');
  }
}
