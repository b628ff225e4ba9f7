import type { ResultsImport } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRows } from '../people/index.js';
import { Database, refuse, write, type Caller, type Refusable } from '../platform/index.js';
import { WITHDRAW_IMPORT } from './import-jobs.js';
import { ImportEntity } from './import.entity.js';
import { importView } from './stored-imports.js';

export class RequestWithdrawal extends Command<Refusable<ResultsImport>> {
  constructor(
    readonly caller: Caller,
    readonly importId: string,
  ) {
    super();
  }
}

@CommandHandler(RequestWithdrawal)
export class RequestWithdrawalHandler implements ICommandHandler<RequestWithdrawal> {
  constructor(private readonly database: Database) {}

  execute({ caller, importId }: RequestWithdrawal): Promise<Refusable<ResultsImport>> {
    return this.database.once(caller.idempotency, async (manager) => {
      const { affected } = await manager.update(
        ImportEntity,
        { id: importId, stage: 'done' },
        { stage: 'withdrawing', progress: 0, withdrawnBy: caller.playerId },
      );
      if (affected) {
        const logRows = officialsLogRows(caller, 'withdrew-import', importId);
        await write(manager, WITHDRAW_IMPORT.request({ importId }), ...logRows);
      }
      const stored = await manager.findOneBy(ImportEntity, { id: importId });
      if (!stored) return refuse('not-found');
      return ['withdrawing', 'withdrawn'].includes(stored.stage)
        ? importView(manager, stored)
        : refuse('import-not-ready');
    });
  }
}
