import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { SharedResult, heldBy } from '../games/index.js';
import { Database, refuse, rowsOf, type Refusable } from '../platform/index.js';
import { ratingReportOf, type ReportFigures } from '../ratings/index.js';
import { ImportEntity } from './import.entity.js';

export class GetImportReport extends Query<Refusable<ReportFigures>> {
  constructor(readonly importId: string) {
    super();
  }
}

@QueryHandler(GetImportReport)
export class GetImportReportHandler implements IQueryHandler<GetImportReport> {
  constructor(private readonly database: Database) {}

  async execute({ importId }: GetImportReport): Promise<Refusable<ReportFigures>> {
    const { manager } = this.database;
    const stored = await manager.findOneBy(ImportEntity, { id: importId });
    if (!stored) return refuse('not-found');
    if (stored.stage !== 'done') return refuse('import-not-ready');
    const results = manager
      .createQueryBuilder(SharedResult, 'result')
      .select('result.gameId', 'id');
    const held = heldBy(results, 'result.gameId', importId);
    const gameIds = (await rowsOf(held, z.object({ id: z.string() }))).map(({ id }) => id);
    return ratingReportOf(this.database, gameIds, null, 'officials');
  }
}
