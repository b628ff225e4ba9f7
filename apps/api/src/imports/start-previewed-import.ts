import type { ResultsImport, StartImport } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRows } from '../people/index.js';
import {
  Database,
  isStale,
  refuse,
  write,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { APPLY_IMPORT, CHECK_IMPORT } from './import-jobs.js';
import { ImportEntity } from './import.entity.js';
import { settleNames, storeChoices } from './name-choices.js';
import { afterCheck, importView, versionOfCheck } from './stored-imports.js';

export class StartPreviewedImport extends Command<Refusable<ResultsImport>> {
  constructor(
    readonly caller: Caller,
    readonly importId: string,
    readonly request: StartImport,
  ) {
    super();
  }
}

@CommandHandler(StartPreviewedImport)
export class StartPreviewedImportHandler implements ICommandHandler<StartPreviewedImport> {
  constructor(private readonly database: Database) {}

  async execute(command: StartPreviewedImport): Promise<Refusable<ResultsImport>> {
    if (command.request.expectedVersion === undefined) return this.start(command);
    // A second click must not send the file back to its check while the first one starts it.
    return this.database.exclusively('starting imports', async () => {
      await this.checkAgain(command.importId);
      return this.start(command);
    });
  }

  private async checkAgain(id: string): Promise<void> {
    await this.database.transaction(async (manager) => {
      const { affected } = await manager.update(
        ImportEntity,
        { id, stage: 'previewed' },
        { stage: 'checking' },
      );
      if (affected) await write(manager, CHECK_IMPORT.request({ importId: id }));
    });
    await afterCheck(this.database.manager, id);
  }

  private start({
    caller,
    importId,
    request,
  }: StartPreviewedImport): Promise<Refusable<ResultsImport>> {
    const { choices, expectedVersion } = request;
    return this.database.once(caller.idempotency, async (manager) => {
      const where = { id: importId };
      const stored = await manager.findOne(ImportEntity, {
        where,
        lock: { mode: 'pessimistic_write' },
      });
      if (!stored) return refuse('not-found');
      if (stored.stage === 'importing' || stored.stage === 'done')
        return importView(manager, stored);
      if (stored.stage !== 'previewed' || !stored.review) return refuse('import-not-ready');
      if (isStale(expectedVersion, versionOfCheck(stored)))
        return refuse('version-conflict', { preview: await importView(manager, stored) });

      const settled = settleNames(stored.review, choices);
      if (isRefusal(settled)) return settled;
      await storeChoices(manager, settled, stored.masked);
      const summary = stored.summary && {
        ...stored.summary,
        newPlayers: stored.summary.newPlayers + settled.extraPlayers,
      };
      const started = {
        stage: 'importing' as const,
        review: null,
        nameKeys: null,
        choices: [...settled.playerIds],
        summary,
      };
      await manager.update(ImportEntity, where, started);
      await write(
        manager,
        APPLY_IMPORT.request({ importId }),
        ...officialsLogRows(caller, 'imported-results', importId),
      );
      return importView(manager, { ...stored, ...started });
    });
  }
}
