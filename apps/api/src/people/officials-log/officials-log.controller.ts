import {
  officialsLogEntrySchema,
  pageOf,
  pageQuerySchema,
  type OfficialsLogEntry,
  type Page,
  type PageQuery,
} from '@istaka/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Route } from '../../platform/index.js';
import { ReadOfficialsLog } from './read-officials-log.js';

@Controller('officials-log')
export class OfficialsLogController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Route('What officials did, newest first', {
    access: ['admin'],
    answer: pageOf(officialsLogEntrySchema),
  })
  read(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<OfficialsLogEntry>> {
    return this.queries.execute(new ReadOfficialsLog(query));
  }
}
