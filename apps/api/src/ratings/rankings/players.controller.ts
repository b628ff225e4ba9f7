import {
  pageOf,
  playerSchema,
  playersQuerySchema,
  type Page,
  type Player,
  type PlayersQuery,
} from '@istaka/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { audienceOf } from '../../people/index.js';
import { Id, Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { FindPlayers } from './find-players.js';
import { GetPlayer } from './get-player.js';

@Controller('players')
export class PlayersController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Route('Find players by name, former name or number', {
    access: 'anyone',
    answer: pageOf(playerSchema),
  })
  find(
    @Me() caller: Caller | null,
    @Query({ schema: playersQuerySchema }) query: PlayersQuery,
  ): Promise<Page<Player>> {
    return this.queries.execute(new FindPlayers(audienceOf(caller), query));
  }

  @Get(':id')
  @Route('A player and their rating', { access: 'anyone', answer: playerSchema })
  get(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Player>> {
    return this.queries.execute(new GetPlayer(audienceOf(caller), id));
  }
}
