import {
  authoritySchema,
  eventsQuerySchema,
  gameEventSchema,
  gameSchema,
  gamesQuerySchema,
  listedGameSchema,
  pageOf,
  replaySchema,
  type Authority,
  type Game,
  type GameEventView,
  type GamesQuery,
  type ListedGame,
  type Page,
  type PageQuery,
  type Replay,
} from '@istaka/contracts';
import { recordSchema, type GameRecord } from '@istaka/record';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { SessionStreams } from '../people/index.js';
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

@Controller('games')
export class GamesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly database: Database,
    private readonly viewers: LiveViewers,
    private readonly streams: SessionStreams,
  ) {}

  @Get()
  @Route('List games, newest first', { access, answer: pageOf(listedGameSchema) })
  list(@Query({ schema: gamesQuerySchema }) query: GamesQuery): Promise<Page<ListedGame>> {
    return this.queries.execute(new ListGames(query));
  }

  @Get(':id')
  @Route('A game, as the caller may see it', { access, answer: gameSchema })
  get(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Game>> {
    return this.queries.execute(new GetGame(caller, id));
  }

  @Get(':id/authority')
  @Route('What the caller may do in a game as an official', { access, answer: authoritySchema })
  authority(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Authority>> {
    return this.queries.execute(new GetAuthority(caller, id));
  }

  @Get(':id/events')
  @Route("A game's events, as the caller may see them", { access, answer: pageOf(gameEventSchema) })
  events(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: eventsQuerySchema }) query: PageQuery,
  ): Promise<Refusable<Page<GameEventView>>> {
    return this.queries.execute(new ListGameEvents(caller, id, query));
  }

  @Get(':id/replay')
  @Route('Every position of a game, as the caller may see it', { access, answer: replaySchema })
  replay(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Replay>> {
    return this.queries.execute(new GetReplay(caller, id));
  }

  @Get(':id/record')
  @Route('The signed record of an ended game, for istaka verify', { access, answer: recordSchema })
  record(@Id() id: string): Promise<Refusable<GameRecord>> {
    return this.queries.execute(new ExportRecord(id));
  }

  @Get(':id/stream')
  @Route('The game now and after each change', { access, answer: 'text/event-stream' })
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
