import {
  likelyDoubleSchema,
  mergePlayerSchema,
  mergePreviewSchema,
  mergeSchema,
  pageOf,
  pageQuerySchema,
  previewMergeSchema,
  type LikelyDouble,
  type Merge,
  type MergePlayer,
  type MergePreview,
  type Page,
  type PageQuery,
  type PreviewMerge,
} from '@istaka/contracts';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable, type Refusal } from '../../platform/index.js';
import { DIRECTOR_ROLES } from '../staff/duties.js';
import { ForecastMerge } from './forecast-merge.js';
import { KeepApart } from './keep-apart.js';
import { ListLikelyDoubles } from './list-likely-doubles.js';
import { ListMerges } from './list-merges.js';
import { MergePlayers } from './merge-players.js';
import { UndoMerge } from './undo-merge.js';

const access = DIRECTOR_ROLES;

@Controller()
export class MergesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('merges')
  @Route('The merges that stand, newest first', { access, answer: pageOf(mergeSchema) })
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Merge>> {
    return this.queries.execute(new ListMerges(query));
  }

  @Get('likely-doubles')
  @Route('Pairs of players who may be one person', { access, answer: pageOf(likelyDoubleSchema) })
  doubles(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<LikelyDouble>> {
    return this.queries.execute(new ListLikelyDoubles(query));
  }

  @Put('players/:id/distinct-from/:other')
  @Route('Take a pair off the list of likely doubles', { access })
  keepApart(
    @Me() caller: Caller,
    @Id() id: string,
    @Id('other') other: string,
  ): Promise<Refusal | null> {
    return this.commands.execute(new KeepApart(caller, id, other));
  }

  @Post('players/:id/merge-preview')
  @Route('What a merge would join; nothing is stored', {
    access,
    answer: mergePreviewSchema,
    storesNothing: true,
  })
  preview(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: previewMergeSchema }) { into }: PreviewMerge,
  ): Promise<Refusable<MergePreview>> {
    return this.queries.execute(new ForecastMerge(caller, id, into));
  }

  @Post('players/:id/merge')
  @Route('Merge a player into another, or link a player to an account', {
    access,
    idempotent: true,
  })
  merge(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: mergePlayerSchema }) request: MergePlayer,
  ): Promise<Refusal | null> {
    return this.commands.execute(new MergePlayers(caller, id, request));
  }

  @Delete('players/:id/merge')
  @Route('Undo the merge of a player', { access })
  undo(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new UndoMerge(caller, id));
  }
}
