import type { ResultsImport } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { job } from '../platform/jobs/jobs.js';
import { logged } from '../people/officials-log/officials-log.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { findImport, importView } from './stored-imports.js';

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
    return this.database.transaction(async (client) => {
      const { rowCount } = await client.query(
        `UPDATE result_imports SET stage = 'withdrawing', progress = 0, withdrawn_by = $2 WHERE id = $1 AND stage = 'done'`,
        [importId, caller.playerId],
      );
      if (rowCount)
        await writeRows(client, [
          job('withdraw-import', { importId }),
          logged(caller, 'withdrew-import', importId),
        ]);
      const stored = await findImport(client, importId);
      if (!stored) return refuse('not-found');
      return ['withdrawing', 'withdrawn'].includes(stored.stage)
        ? importView(stored)
        : refuse('import-not-ready');
    });
  }
}
