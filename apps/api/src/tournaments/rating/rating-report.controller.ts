import {
  ratingReportExportSchema,
  ratingReportQuerySchema,
  ratingReportSchema,
  seedingFromListSchema,
  type RatingReport,
  type RatingReportExport,
  type RatingReportQuery,
  type SeedingFromList,
} from '@istaka/contracts';
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { downloadReport } from '../../ratings/index.js';
import { GetRatingReport } from './get-rating-report.js';
import { GetSeeding } from './get-seeding.js';

const access = 'anyone';

@Controller('tournaments/:id')
export class RatingReportController {
  constructor(private readonly queries: QueryBus) {}

  @Get('seeding')
  @Route('The list that seeds a tournament, and who is seeded otherwise', {
    access,
    answer: seedingFromListSchema,
  })
  seeding(@Id() id: string): Promise<Refusable<SeedingFromList>> {
    return this.queries.execute(new GetSeeding(id));
  }

  @Get('rating-report')
  @Route("What a tournament's games did to ratings", { access, answer: ratingReportSchema })
  report(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: ratingReportQuerySchema }) query: RatingReportQuery,
  ): Promise<Refusable<RatingReport>> {
    return this.queries.execute(new GetRatingReport(caller, id, query));
  }

  @Get('rating-report/export')
  @Route('The rating report as CSV', { access, answer: 'text/csv' })
  async exportReport(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: ratingReportExportSchema }) query: RatingReportExport,
  ): Promise<Refusable<StreamableFile>> {
    return downloadReport(await this.report(caller, id, query), query);
  }
}
