import type { ImportResultsQuery, ResultsImport } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { job } from '../platform/jobs/jobs.js';
import { idFrom } from '../platform/keys/node-cryptography.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { findImport, importView } from './stored-imports.js';

const PATIENCE_MS = 120_000;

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
    const { pool } = this.database;
    const { id: key, requestHash = null } = caller.idempotency ?? {};
    const importId = key ? idFrom(key) : randomUUID();
    await this.database.rows(
      `INSERT INTO result_imports (id, stage, created_by, request_hash, preview, played_on, file)
       VALUES ($1, 'checking', $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
      [importId, caller.playerId, requestHash, query.preview, query.playedOn, file],
    );
    await writeRows(pool, [job('check-import', { importId })]);

    const giveUpAt = Date.now() + PATIENCE_MS;
    let stored = await findImport(pool, importId);
    while (stored?.stage === 'checking' && Date.now() < giveUpAt) {
      await sleep(100);
      stored = await findImport(pool, importId);
    }
    if (!stored) return refuse('not-found');
    if (stored.request_hash !== requestHash) return refuse('idempotency-key-reused');
    return stored.refusal ?? importView(stored);
  }
}
