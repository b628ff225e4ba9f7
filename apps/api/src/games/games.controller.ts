import {
  authoritySchema,
  eventsQuerySchema,
  gameEventSchema,
  gameSchema,
  gameStreamEventsSchema,
  gamesQuerySchema,
  gamesStreamEventsSchema,
  gamesStreamQuerySchema,
  listedGameSchema,
  pageOf,
  replaySchema,
  type Authority,
  type Game,
  type GameEventView,
  type GamesQuery,
  type GamesStreamQuery,
  type ListedGame,
  type Page,
  type PageQuery,
  type Replay,
} from '@istaka/contracts';
import { recordSchema, type GameRecord } from '@istaka/record';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { SessionWatch, audienceOf } from '../people/index.js';
import {
  Database,
  Id,
  Me,
  Refused,
  Route,
  tokenOf,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { ExportRecord } from './export-record.js';
import { GetAuthority } from './get-authority.js';
import { GetGame, readGame } from './get-game.js';
import { GetReplay } from './get-replay.js';
import { ListGameEvents } from './list-game-events.js';
import { ListGames } from './list-games.js';
import { LiveViewers } from './live-viewers.js';

const access = 'anyone';
/** Where a player sees their own rack. */
const showsRack = { access, guests: true } as const;

/** OpenAPI 3.0 has no word for the events of a stream. */
const Events = (schema: z.ZodType): MethodDecorator =>
  ApiExtension('x-events', z.toJSONSchema(schema, { target: 'openapi-3.0' }).properties);

@Controller('games')
export class GamesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly database: Database,
    private readonly viewers: LiveViewers,
    private readonly streams: SessionWatch,
  ) {}

  @Get()
  @Route('List games, newest first', { access, answer: pageOf(listedGameSchema) })
  list(
    @Me() caller: Caller | null,
    @Query({ schema: gamesQuerySchema }) query: GamesQuery,
  ): Promise<Page<ListedGame>> {
    return this.queries.execute(new ListGames(audienceOf(caller), query));
  }

  @Get('stream')
  @Route('Several games now, and then what changes in their replays', {
    ...showsRack,
    answer: 'text/event-stream',
  })
  @Events(gamesStreamEventsSchema)
  async streamSeveral(
    @Me() caller: Caller | null,
    @Query({ schema: gamesStreamQuerySchema }) { ids }: GamesStreamQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const replays = await this.viewers.readReplays(ids);
    this.viewers.follow(replays, caller?.playerId ?? null, reply.hijack().raw);
    if (caller) this.streams.endWithSession(reply.raw, tokenOf(reply.request) ?? '');
  }

  @Get(':id')
  @Route('A game, as the caller may see it', { ...showsRack, answer: gameSchema })
  get(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Game>> {
    return this.queries.execute(new GetGame(caller, id));
  }

  @Get(':id/authority')
  @Route('What the caller may do in a game as an official', { access, answer: authoritySchema })
  authority(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Authority>> {
    return this.queries.execute(new GetAuthority(caller, id));
  }

  @Get(':id/events')
  @Route("A game's events, as the caller may see them", {
    ...showsRack,
    answer: pageOf(gameEventSchema),
  })
  events(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: eventsQuerySchema }) query: PageQuery,
  ): Promise<Refusable<Page<GameEventView>>> {
    return this.queries.execute(new ListGameEvents(caller, id, query));
  }

  @Get(':id/replay')
  @Route('Every position of a game, as the caller may see it', {
    ...showsRack,
    answer: replaySchema,
  })
  replay(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Replay>> {
    return this.queries.execute(new GetReplay(caller, id));
  }

  @Get(':id/record')
  @Route('The signed record of an ended game, for istaka verify', { access, answer: recordSchema })
  record(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<GameRecord>> {
    return this.queries.execute(new ExportRecord(caller, id));
  }

  @Get(':id/stream')
  @Route('The game now and after each change', { ...showsRack, answer: 'text/event-stream' })
  @Events(gameStreamEventsSchema)
  async stream(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const game = await readGame(this.database, id);
    if (!game) throw new Refused('not-found');
    this.viewers.watch(game, caller?.playerId ?? null, reply.hijack().raw);
    if (caller) this.streams.endWithSession(reply.raw, tokenOf(reply.request) ?? '');
  }
}
