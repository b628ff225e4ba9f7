import { EventStore } from '@istaka/event-store';
import { isCalledOff } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME, GameWriter, SharedResult } from '../games/index.js';
import { Database, Shutdown, Throttle, throwIfRefused } from '../platform/index.js';
import { ImportEntity } from './import.entity.js';
import { BATCH_SIZE, IMPORT_PROGRESS, finishStage } from './stored-imports.js';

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
    const { manager } = this.database;
    const upload = await manager.findOneBy(ImportEntity, { id: importId, stage: 'withdrawing' });
    if (!upload) return;
    const remaining = await manager.find(SharedResult, {
      select: { gameId: true },
      where: [
        { originId: importId, void: false },
        // A game that a ruling voided is withdrawn too, or an appeal could bring it back.
        { originId: importId, voidReason: 'ruling' },
      ],
    });

    const throttle = new Throttle(this.database.pool);
    for (let start = 0; start < remaining.length; start += BATCH_SIZE) {
      await throttle.pause();
      if (this.shutdown.begun) return;
      const ids = remaining.slice(start, start + BATCH_SIZE).map((result) => result.gameId);
      const refusal = await this.store.execute({ actor: upload.withdrawnBy }, async (unit) => {
        for (const game of await unit.openAll(GAME, ids)) {
          // Another worker may have been given the same job.
          if (!isCalledOff(game.state))
            throwIfRefused(
              await this.writer.decide(game, [{ type: 'call-off', reason: 'withdrawn' }]),
            );
        }
        unit.write(
          IMPORT_PROGRESS.row({ id: importId, progress: upload.progress + start + ids.length }),
        );
      });
      throwIfRefused(refusal);
    }
    await finishStage(this.database, importId, 'withdrawing');
  }
}
