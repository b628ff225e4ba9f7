import type { ImportResultsQuery, ResultsImport } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { Database, idFrom, refuse, write, type Caller, type Refusable } from '../platform/index.js';
import { CHECK_IMPORT } from './import-jobs.js';
import { ImportEntity } from './import.entity.js';
import { afterCheck, importView } from './stored-imports.js';

/**
 * Keeps the file and waits for the worker to check it, since reading 50 MB here would hold up moves.
 * If the worker is busy for too long, the answer is the import at its stage `checking`.
 */
export class UploadResults extends Command<Refusable<ResultsImport>> {
  constructor(
    readonly caller: Caller,
    readonly file: Buffer,
    readonly query: ImportResultsQuery,
  ) {
    super();
  }
}

@CommandHandler(UploadResults)
export class UploadResultsHandler implements ICommandHandler<UploadResults> {
  constructor(private readonly database: Database) {}

  async execute({ caller, file, query }: UploadResults): Promise<Refusable<ResultsImport>> {
    const { manager } = this.database;
    const { id: key, requestHash = null } = caller.idempotency ?? {};
    const importId = key ? idFrom(key) : randomUUID();
    const { preview, playedOn, masked } = query;
    await manager
      .createQueryBuilder()
      .insert()
      .into(ImportEntity)
      .values({
        id: importId,
        stage: 'checking',
        createdBy: caller.playerId,
        requestHash,
        preview,
        playedOn,
        masked,
        file,
      })
      .orIgnore()
      .execute();
    await write(manager, CHECK_IMPORT.request({ importId }));

    const stored = await afterCheck(manager, importId);
    if (!stored) return refuse('not-found');
    if (stored.requestHash !== requestHash) return refuse('idempotency-key-reused');
    return stored.refusal ?? importView(manager, stored);
  }
}
