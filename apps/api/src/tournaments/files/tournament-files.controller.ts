import {
  exportCheckSchema,
  exportTournamentQuerySchema,
  importTournamentQuerySchema,
  importedTournamentSchema,
  type ExportCheck,
  type ExportTournamentQuery,
  type ImportTournamentQuery,
  type ImportedTournament,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Controller, Get, Post, Query, type StreamableFile } from '@nestjs/common';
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

const TOURNAMENT_FILE = {
  types: ['text/plain', 'application/zip', 'application/octet-stream'],
  maxBytes: 10 * 1024 * 1024,
};
const EXTENSIONS = { tsh: 't', tou: 'TOU', csv: 'csv' };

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
    return download(
      isRefusal(file) ? file : file.text,
      `${type}; charset=utf-8`,
      `${id}.${EXTENSIONS[query.format]}`,
    );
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
}
