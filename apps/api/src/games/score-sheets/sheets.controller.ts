import {
  auditSchema,
  declareResultSchema,
  gameFileQuerySchema,
  recordEntriesSchema,
  startRecordingSchema,
  uploadGameQuerySchema,
  uploadedGameSchema,
  versionedSchema,
  type Audit,
  type DeclareResult,
  type Game,
  type GameFileQuery,
  type RecordEntries,
  type StartRecording,
  type UploadGameQuery,
  type UploadedGame,
  type Versioned,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Query, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { OFFICIAL_ROLES, audienceOf } from '../../people/index.js';
import {
  Id,
  Me,
  Route,
  Upload,
  download,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { CHANGES_GAME } from '../play/play.controller.js';
import { AuditGame } from './audit-game.js';
import { ChangeSheet } from './change-sheet.js';
import { ExportGameFile } from './export-game-file.js';
import { StartSheet } from './start-sheet.js';
import { UploadGameFile } from './upload-game-file.js';

const MAX_GCG_BYTES = 1024 * 1024;

@Controller()
export class SheetsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('recorded-games')
  @Route('Open the score sheet of a game at a real board', {
    ...CHANGES_GAME,
    access: OFFICIAL_ROLES,
    created: true,
  })
  start(
    @Me() caller: Caller,
    @Body({ schema: startRecordingSchema }) request: StartRecording,
  ): Promise<Refusable<Game>> {
    return this.commands.execute(new StartSheet(caller, request));
  }

  @Post('games/:id/entries')
  @Route('Add lines to a score sheet', CHANGES_GAME)
  record(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: recordEntriesSchema }) { expectedVersion, entries }: RecordEntries,
  ): Promise<Refusable<Game>> {
    const commands = entries.map((entry) => ({ type: 'record-entry', entry }) as const);
    return this.commands.execute(new ChangeSheet(caller, id, { expectedVersion, commands }));
  }

  @Post('games/:id/entries/strike')
  @Route('Strike the last line of a score sheet', CHANGES_GAME)
  strike(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: versionedSchema }) { expectedVersion }: Versioned,
  ): Promise<Refusable<Game>> {
    const commands = [{ type: 'strike-entry' } as const];
    return this.commands.execute(new ChangeSheet(caller, id, { expectedVersion, commands }));
  }

  @Post('games/:id/result')
  @Route('Close a score sheet with the declared result', CHANGES_GAME)
  declare(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: declareResultSchema }) { declared, ...change }: DeclareResult,
  ): Promise<Refusable<Game>> {
    const commands = [{ type: 'declare-result', declared: declared ?? null } as const];
    return this.commands.execute(new ChangeSheet(caller, id, { ...change, commands }));
  }

  @Post('game-files')
  @Route('Upload a GCG file, as an official', {
    access: 'account',
    idempotent: true,
    upload: { types: ['text/plain'], maxBytes: MAX_GCG_BYTES },
    answer: uploadedGameSchema,
  })
  upload(
    @Me() caller: Caller,
    @Upload() file: Buffer,
    @Query({ schema: uploadGameQuerySchema }) query: UploadGameQuery,
  ): Promise<Refusable<UploadedGame>> {
    return this.commands.execute(new UploadGameFile(caller, file, query));
  }

  @Get('games/:id/gcg')
  @Route('An ended game as a GCG file', { access: 'anyone', answer: 'text/plain' })
  async gcg(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: gameFileQuerySchema }) query: GameFileQuery,
  ): Promise<Refusable<StreamableFile>> {
    const text = await this.queries.execute(new ExportGameFile(audienceOf(caller), id, query.for));
    return download(text, 'text/plain; charset=utf-8', `${id}.gcg`);
  }

  @Get('games/:id/audit')
  @Route('Every event, rack and score of a game; of a live one, for its officials', {
    access: 'anyone',
    answer: auditSchema,
  })
  audit(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Audit>> {
    return this.queries.execute(new AuditGame(caller, id));
  }
}
