import {
  addEntrantsSchema,
  changeEntrantsSchema,
  entrantsAddedSchema,
  pageOf,
  pageQuerySchema,
  playersTournamentSchema,
  registerSchema,
  uploadEntrantsQuerySchema,
  type AddEntrants,
  type ChangeEntrants as Change,
  type EntrantsAdded,
  type Page,
  type PageQuery,
  type PlayersTournament,
  type RegisterForTournament,
  type TournamentChange,
  type UploadEntrantsQuery,
} from '@istaka/contracts';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Id,
  Me,
  Ordinal,
  Route,
  Upload,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { CHANGES_TOURNAMENT } from '../routes.js';
import { ChangeEntrants } from './change-entrants.js';
import { EnterEntrants } from './enter-entrants.js';
import { LeaveTournament } from './leave-tournament.js';
import { ListPlayersTournaments } from './list-players-tournaments.js';
import { RegisterSelf } from './register-self.js';
import { RemoveEntrant } from './remove-entrant.js';

const SPREADSHEET = { types: ['text/csv', 'application/octet-stream'], maxBytes: 5 * 1024 * 1024 };

@Controller()
export class EntrantsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('tournaments/:id/entrants')
  @Route('Enter a list of players, all or none', {
    ...CHANGES_TOURNAMENT,
    answer: entrantsAddedSchema,
  })
  add(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: addEntrantsSchema }) { entrants, ...options }: AddEntrants,
  ): Promise<Refusable<EntrantsAdded>> {
    return this.commands.execute(new EnterEntrants(caller, id, { entrants }, options));
  }

  @Post('tournaments/:id/entrants/file')
  @Route('Enter the players of a pasted list, a CSV or an xlsx', {
    ...CHANGES_TOURNAMENT,
    answer: entrantsAddedSchema,
    upload: SPREADSHEET,
  })
  upload(
    @Me() caller: Caller,
    @Id() id: string,
    @Upload() file: Buffer,
    @Query({ schema: uploadEntrantsQuerySchema })
    { choose, division, ...options }: UploadEntrantsQuery,
  ): Promise<Refusable<EntrantsAdded>> {
    return this.commands.execute(
      new EnterEntrants(caller, id, { file, choose, division }, options),
    );
  }

  @Post('tournaments/:id/entrants/changes')
  @Route(
    'Check in, withdraw, bring back, move or reseed entrants, or change their club',
    CHANGES_TOURNAMENT,
  )
  change(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: changeEntrantsSchema }) change: Change,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new ChangeEntrants(caller, id, change));
  }

  @Delete('tournaments/:id/entrants/:number')
  @Route('Remove an entrant who was never paired', CHANGES_TOURNAMENT)
  remove(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('number') entrant: number,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new RemoveEntrant(caller, id, entrant));
  }

  @Post('tournaments/:id/registration')
  @Route('Register oneself', CHANGES_TOURNAMENT)
  register(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: registerSchema.prefault({}) }) { division }: RegisterForTournament,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new RegisterSelf(caller, id, division));
  }

  @Delete('tournaments/:id/registration')
  @Route('Take oneself off the list, or withdraw', CHANGES_TOURNAMENT)
  leave(@Me() caller: Caller, @Id() id: string): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new LeaveTournament(caller, id));
  }

  @Get('players/:id/tournaments')
  @Route("A player's tournaments, latest first", {
    access: 'anyone',
    answer: pageOf(playersTournamentSchema),
  })
  ofPlayer(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<PlayersTournament>> {
    return this.queries.execute(new ListPlayersTournaments(caller, id, query));
  }
}
