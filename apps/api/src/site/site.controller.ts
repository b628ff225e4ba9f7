import {
  SITE_LIMITS,
  describeSiteSchema,
  hashSchema,
  homeSchema,
  searchResultsSchema,
  siteSchema,
  siteSearchSchema,
  type DescribeSite,
  type Home,
  type SearchResults,
  type Site,
  type SiteSearch,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import {
  Body,
  Controller,
  Delete,
  Get,
  Param,
  Put,
  Query,
  Res,
  StreamableFile,
} from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import {
  Database,
  Me,
  Route,
  Upload,
  refuse,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { ChangeSite } from './change-site.js';
import { GetHome } from './get-home.js';
import { readPng } from './png.js';
import { SearchSite } from './search-site.js';
import { readLogo, readSite } from './stored-site.js';

const CHANGES_SITE = { access: ['admin'], answer: siteSchema } as const;
/** Every page asks, so these spare the look-up of a login. */
const FOR_EVERY_PAGE = { access: 'anyone', ignoresLogin: true } as const;

@Controller()
export class SiteController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly database: Database,
  ) {}

  @Get('site')
  @Route("The site's own name, text and logo", { ...FOR_EVERY_PAGE, answer: siteSchema })
  site(): Promise<Site> {
    return readSite(this.database.manager);
  }

  @Put('site')
  @Route("Set the site's name and text", CHANGES_SITE)
  describe(
    @Me() caller: Caller,
    @Body({ schema: describeSiteSchema }) words: DescribeSite,
  ): Promise<Site> {
    return this.commands.execute(new ChangeSite(caller, words));
  }

  @Get('site/logo/:hash')
  @Route("The site's logo", { ...FOR_EVERY_PAGE, answer: 'image/png' })
  async logo(
    @Param('hash', { schema: hashSchema }) hash: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Refusable<StreamableFile>> {
    const png = await readLogo(this.database.manager, hash);
    if (!png) return refuse('not-found');
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return new StreamableFile(png, { type: 'image/png' });
  }

  @Put('site/logo')
  @Route("Set the site's logo", {
    ...CHANGES_SITE,
    upload: { types: ['image/png'], maxBytes: SITE_LIMITS.logoBytes },
  })
  async setLogo(@Me() caller: Caller, @Upload() file: Buffer): Promise<Refusable<Site>> {
    const png = readPng(file, SITE_LIMITS.logoSide);
    return isRefusal(png) ? png : this.commands.execute(new ChangeSite(caller, { png }));
  }

  @Delete('site/logo')
  @Route("Go back to Istaka's logo", CHANGES_SITE)
  removeLogo(@Me() caller: Caller): Promise<Site> {
    return this.commands.execute(new ChangeSite(caller, { png: null }));
  }

  @Get('home')
  @Route('What is on, what is next, champions, the top of the list and games to watch', {
    access: 'anyone',
    answer: homeSchema,
  })
  home(): Promise<Home> {
    return this.queries.execute(new GetHome());
  }

  @Get('search')
  @Route('Players, clubs, tournaments and a word', {
    access: 'anyone',
    answer: searchResultsSchema,
  })
  search(@Query({ schema: siteSearchSchema }) { q }: SiteSearch): Promise<SearchResults> {
    return this.queries.execute(new SearchSite(q));
  }
}
