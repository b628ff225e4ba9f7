import {
  configureSeasonSchema,
  listedSeasonSchema,
  pageOf,
  pageQuerySchema,
  seasonCreatedSchema,
  seasonSchema,
  type ConfigureSeason,
  type ListedSeason,
  type Page,
  type PageQuery,
  type Season,
  type SeasonCreated,
} from '@istaka/contracts';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { DIRECTOR_ROLES } from '../people/index.js';
import { Id, Me, Route, type Caller, type Refusable, type Refusal } from '../platform/index.js';
import { DeleteSeason } from './delete-season.js';
import { GetSeason } from './get-season.js';
import { ListSeasons } from './list-seasons.js';
import { SaveSeason } from './save-season.js';

@Controller('seasons')
export class SeasonsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('The seasons, newest first', { access: 'anyone', answer: pageOf(listedSeasonSchema) })
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<ListedSeason>> {
    return this.queries.execute(new ListSeasons(query));
  }

  @Post()
  @Route('Create a season', {
    access: DIRECTOR_ROLES,
    answer: seasonCreatedSchema,
    idempotent: true,
    created: true,
  })
  create(
    @Me() caller: Caller,
    @Body({ schema: configureSeasonSchema }) settings: ConfigureSeason,
  ): Promise<Refusable<SeasonCreated>> {
    return this.commands.execute(new SaveSeason(caller, null, settings));
  }

  @Get(':id')
  @Route('A season, its standings, and who qualifies', { access: 'anyone', answer: seasonSchema })
  get(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Season>> {
    return this.queries.execute(new GetSeason(caller, id));
  }

  @Put(':id')
  @Route("Change a season's events or rules", { access: 'account', answer: seasonCreatedSchema })
  change(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: configureSeasonSchema }) settings: ConfigureSeason,
  ): Promise<Refusable<SeasonCreated>> {
    return this.commands.execute(new SaveSeason(caller, id, settings));
  }

  @Delete(':id')
  @Route('Delete a season, and leave its tournaments', { access: 'account' })
  remove(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new DeleteSeason(caller, id));
  }
}
