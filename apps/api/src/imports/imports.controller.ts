import {
  MAX_RESULTS_BYTES,
  csvQuerySchema,
  importResultsQuerySchema,
  pageOf,
  pageQuerySchema,
  poolChoiceSchema,
  reassignedSchema,
  reassignmentSchema,
  resultsImportSchema,
  startImportSchema,
  type CsvQuery,
  type ImportResultsQuery,
  type Page,
  type PageQuery,
  type PoolChoice,
  type Reassigned,
  type Reassignment,
  type ResultsImport,
  type StartImport,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Put, Query, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Id,
  Me,
  Route,
  Upload,
  type Caller,
  type Refusable,
  type Refusal,
} from '../platform/index.js';
import { downloadReport } from '../ratings/index.js';
import { ChooseImportPool } from './choose-import-pool.js';
import { GetImportReport } from './get-import-report.js';
import { GetImport } from './get-import.js';
import { ListImports } from './list-imports.js';
import { ReassignImportedGames } from './reassign-imported-games.js';
import { RequestWithdrawal } from './request-withdrawal.js';
import { StartPreviewedImport } from './start-previewed-import.js';
import { UploadResults } from './upload-results.js';

const ADMINS = { access: ['admin'], answer: resultsImportSchema } as const;

@Controller('results/imports')
export class ImportsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route('Upload a results file. Its games, and then the ratings, follow', {
    ...ADMINS,
    idempotent: true,
    upload: { types: ['text/csv'], maxBytes: MAX_RESULTS_BYTES },
  })
  upload(
    @Me() caller: Caller,
    @Upload() file: Buffer,
    @Query({ schema: importResultsQuerySchema }) query: ImportResultsQuery,
  ): Promise<Refusable<ResultsImport>> {
    return this.commands.execute(new UploadResults(caller, file, query));
  }

  @Get()
  @Route('The imports that were started, newest first', {
    ...ADMINS,
    answer: pageOf(resultsImportSchema),
  })
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<ResultsImport>> {
    return this.queries.execute(new ListImports(query));
  }

  @Get(':id')
  @Route('An import and its progress', ADMINS)
  get(@Id() id: string): Promise<Refusable<ResultsImport>> {
    return this.queries.execute(new GetImport(id));
  }

  @Get(':id/rating-report/export')
  @Route("What an import's games did to ratings, as CSV", { access: ['admin'], answer: 'text/csv' })
  async exportReport(
    @Id() id: string,
    @Query({ schema: csvQuerySchema }) query: CsvQuery,
  ): Promise<Refusable<StreamableFile>> {
    return downloadReport(await this.queries.execute(new GetImportReport(id)), query);
  }

  @Post(':id/start')
  @Route('Import a previewed file', { ...ADMINS, idempotent: true })
  start(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: startImportSchema }) request: StartImport,
  ): Promise<Refusable<ResultsImport>> {
    return this.commands.execute(new StartPreviewedImport(caller, id, request));
  }

  @Put(':id/pool')
  @Route("Choose the pool of an import's games, as for a school event", { access: ['admin'] })
  choosePool(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: poolChoiceSchema }) choice: PoolChoice,
  ): Promise<Refusal | null> {
    return this.commands.execute(new ChooseImportPool(caller, id, choice));
  }

  @Post(':id/withdrawal')
  @Route('Void the games of an import that no other import holds', { ...ADMINS, idempotent: true })
  withdraw(@Me() caller: Caller, @Id() id: string): Promise<Refusable<ResultsImport>> {
    return this.commands.execute(new RequestWithdrawal(caller, id));
  }

  @Post(':id/reassignment')
  @Route("Move one person's games in an import to the person who played them", {
    access: ['admin'],
    answer: reassignedSchema,
    idempotent: true,
  })
  reassign(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: reassignmentSchema }) request: Reassignment,
  ): Promise<Refusable<Reassigned>> {
    return this.commands.execute(new ReassignImportedGames(caller, id, request));
  }
}
