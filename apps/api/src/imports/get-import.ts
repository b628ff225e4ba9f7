import type { ResultsImport } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database/database.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { findImport, importView } from './stored-imports.js';

export class GetImport extends Query<Refusable<ResultsImport>> {
  constructor(readonly importId: string) {
    super();
  }
}

@QueryHandler(GetImport)
export class GetImportHandler implements IQueryHandler<GetImport> {
  constructor(private readonly database: Database) {}

  async execute({ importId }: GetImport): Promise<Refusable<ResultsImport>> {
    const stored = await findImport(this.database.pool, importId);
    return stored ? (stored.refusal ?? importView(stored)) : refuse('not-found');
  }
}
