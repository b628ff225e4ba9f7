import type { ResultsImport } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Refusable } from '../platform/index.js';
import { ImportEntity } from './import.entity.js';
import { importView } from './stored-imports.js';

export class GetImport extends Query<Refusable<ResultsImport>> {
  constructor(readonly importId: string) {
    super();
  }
}

@QueryHandler(GetImport)
export class GetImportHandler implements IQueryHandler<GetImport> {
  constructor(private readonly database: Database) {}

  async execute({ importId }: GetImport): Promise<Refusable<ResultsImport>> {
    const { manager } = this.database;
    const stored = await manager.findOneBy(ImportEntity, { id: importId });
    return stored ? (stored.refusal ?? importView(manager, stored)) : refuse('not-found');
  }
}
