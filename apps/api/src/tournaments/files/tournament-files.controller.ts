import {
  exportCheckSchema,
  exportTournamentQuerySchema,
  importTournamentQuerySchema,
  importedTournamentSchema,
  reassignedSchema,
  reassignmentSchema,
  type ExportCheck,
  type ExportTournamentQuery,
  type ImportTournamentQuery,
  type ImportedTournament,
  type Reassigned,
  type Reassignment,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Body, Controller, Get, Post, Query, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { DIRECTOR_ROLES } from '../../people/index.js';
import {
  Id,
  Me,
  Route,
  Upload,
  download,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { ExportTournament } from './export-tournament.js';
import { ImportTournament } from './import-tournament.js';
import { ReassignEntrant } from './reassign-entrant.js';

const TOURNAMENT_FILE = {
  types: ['text/plain', 'application/zip', 'application/octet-stream'],
  maxBytes: 10 * 1024 * 1024,
};

@Controller('tournaments')
export class TournamentFilesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('imports')
  @Route('Import a .t, a zip of a tsh event, a .TOU or a spreadsheet of results as a tournament', {
    access: DIRECTOR_ROLES,
    idempotent: true,
    upload: TOURNAMENT_FILE,
    answer: importedTournamentSchema,
  })
  import(
    @Me() caller: Caller,
    @Upload() file: Buffer,
    @Query({ schema: importTournamentQuerySchema }) query: ImportTournamentQuery,
  ): Promise<Refusable<ImportedTournament>> {
    return this.commands.execute(new ImportTournament(caller, file, query));
  }

  @Get(':id/export')
  @Route('A tournament as a .t, a .TOU or a CSV', { access: 'anyone', answer: 'text/plain' })
  async export(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: exportTournamentQuerySchema }) query: ExportTournamentQuery,
  ): Promise<Refusable<StreamableFile>> {
    const file = await this.queries.execute(new ExportTournament(caller, id, query));
    const type = query.format === 'csv' ? 'text/csv' : 'text/plain';
    return isRefusal(file) ? file : download(file.text, `${type}; charset=utf-8`, file.fileName);
  }

  @Get(':id/export/check')
  @Route('What an export would leave out', { access: 'anyone', answer: exportCheckSchema })
  async check(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: exportTournamentQuerySchema }) query: ExportTournamentQuery,
  ): Promise<Refusable<ExportCheck>> {
    const file = await this.queries.execute(new ExportTournament(caller, id, query));
    return isRefusal(file) ? file : { losses: file.losses };
  }

  @Post(':id/reassignment')
  @Route('Move an entry and its games to the person who played them, as the director', {
    access: 'account',
    answer: reassignedSchema,
    idempotent: true,
  })
  reassign(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: reassignmentSchema }) request: Reassignment,
  ): Promise<Refusable<Reassigned>> {
    return this.commands.execute(new ReassignEntrant(caller, id, request));
  }
}
