import {
  csvQuerySchema,
  listEntriesQuerySchema,
  listEntrySchema,
  listPreviewSchema,
  listPublishedSchema,
  listRulesSchema,
  listedRatingListSchema,
  pageOf,
  pageQuerySchema,
  publishListSchema,
  ratingListSchema,
  wholeListSchema,
  type CsvQuery,
  type ListEntriesQuery,
  type ListEntry,
  type ListPreview,
  type ListedRatingList,
  type Page,
  type PageQuery,
  type PublishList as PublishRequest,
  type PublishedList,
  type RatingList,
  type RatingListRules,
  type WholeList,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Body, Controller, Get, Post, Query, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { audienceOf } from '../people/index.js';
import { Id, Me, Route, download, type Caller, type Refusable } from '../platform/index.js';
import { GetEntries } from './get-entries.js';
import { GetList } from './get-list.js';
import { GetWholeList } from './get-whole-list.js';
import { listAsCsv } from './list-csv.js';
import { ListRatingLists } from './list-rating-lists.js';
import { PreviewList } from './preview-list.js';
import { PublishList } from './publish-list.js';

@Controller('rating-lists')
export class RatingListsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route('Publish an official rating list for a day. It never changes', {
    access: ['admin'],
    answer: listPublishedSchema,
    idempotent: true,
    created: true,
  })
  publish(
    @Me() caller: Caller,
    @Body({ schema: publishListSchema }) request: PublishRequest,
  ): Promise<Refusable<PublishedList>> {
    return this.commands.execute(new PublishList(caller, request));
  }

  @Post('preview')
  @Route('What a list under these rules would hold', {
    access: ['admin'],
    answer: listPreviewSchema,
    storesNothing: true,
  })
  preview(
    @Body({ schema: listRulesSchema }) rules: RatingListRules,
  ): Promise<Refusable<ListPreview>> {
    return this.queries.execute(new PreviewList(rules));
  }

  @Get()
  @Route('The official rating lists, the latest first', {
    access: 'anyone',
    answer: pageOf(listedRatingListSchema),
  })
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<ListedRatingList>> {
    return this.queries.execute(new ListRatingLists(query));
  }

  @Get(':id')
  @Route("A list's rules, its point of the public log and its signed head", {
    access: 'anyone',
    answer: ratingListSchema,
  })
  get(@Id() id: string): Promise<Refusable<RatingList>> {
    return this.queries.execute(new GetList(id));
  }

  @Get(':id/entries')
  @Route('The players of a list, the highest first', {
    access: 'anyone',
    answer: pageOf(listEntrySchema),
  })
  entries(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: listEntriesQuerySchema }) query: ListEntriesQuery,
  ): Promise<Refusable<Page<ListEntry>>> {
    return this.queries.execute(new GetEntries(audienceOf(caller), id, query));
  }

  @Get(':id/printout')
  @Route('A whole list, with masks whoever asks', { access: 'anyone', answer: wholeListSchema })
  printout(@Id() id: string): Promise<Refusable<WholeList>> {
    return this.queries.execute(new GetWholeList('public', id));
  }

  @Get(':id/export')
  @Route('A whole list as CSV', { access: 'anyone', answer: 'text/csv' })
  async export(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: csvQuerySchema }) query: CsvQuery,
  ): Promise<Refusable<StreamableFile>> {
    const list = await this.queries.execute(new GetWholeList(audienceOf(caller), id));
    if (isRefusal(list)) return list;
    const name = `rating-list-${list.asOf}.csv`;
    return download(listAsCsv(list, query), 'text/csv; charset=utf-8', name);
  }
}
