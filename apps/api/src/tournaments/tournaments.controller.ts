import {
  configureTournamentSchema,
  finishQuerySchema,
  historyEntrySchema,
  listedTournamentSchema,
  pageOf,
  pageQuerySchema,
  staffSchema,
  standingsQuerySchema,
  standingsSchema,
  tournamentSchema,
  tournamentsQuerySchema,
  type ConfigureTournament,
  type FinishQuery,
  type ListedTournament,
  type Page,
  type PageQuery,
  type Staff,
  type Standings,
  type StandingsQuery,
  type Tournament,
  type TournamentChange,
  type TournamentHistoryEntry,
  type TournamentsQuery,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { DIRECTOR_ROLES } from '../people/index.js';
import { Id, Me, Ordinal, Route, type Caller, type Refusable } from '../platform/index.js';
import { ChangeSettings } from './change-settings.js';
import { ChangeTournament } from './change-tournament.js';
import { CreateTournament } from './create-tournament.js';
import { FinishTournament } from './finish-tournament.js';
import { GetStandings } from './get-standings.js';
import { GetTournament } from './get-tournament.js';
import { GetHistory } from './history/get-history.js';
import { ListTournaments } from './list-tournaments.js';
import { NameStaff } from './name-staff.js';
import { CHANGES_TOURNAMENT } from './routes.js';

@Controller('tournaments')
export class TournamentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route('Create a tournament', { ...CHANGES_TOURNAMENT, access: DIRECTOR_ROLES, created: true })
  create(
    @Me() caller: Caller,
    @Body({ schema: configureTournamentSchema }) request: ConfigureTournament,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new CreateTournament(caller, request));
  }

  @Get()
  @Route('List tournaments, latest first', {
    access: 'anyone',
    answer: pageOf(listedTournamentSchema),
  })
  list(
    @Me() caller: Caller | null,
    @Query({ schema: tournamentsQuerySchema }) query: TournamentsQuery,
  ): Promise<Page<ListedTournament>> {
    return this.queries.execute(new ListTournaments(caller, query));
  }

  @Get(':id')
  @Route('A tournament with its settings and entrants', {
    access: 'anyone',
    answer: tournamentSchema,
    polled: true,
  })
  one(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Tournament>> {
    return this.queries.execute(new GetTournament(caller, id));
  }

  @Put(':id/settings')
  @Route('Fix the rules, as its director', CHANGES_TOURNAMENT)
  configure(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: configureTournamentSchema }) request: ConfigureTournament,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new ChangeSettings(caller, id, request));
  }

  @Put(':id/staff')
  @Route('Name the assistants and referees, as its director', CHANGES_TOURNAMENT)
  nameStaff(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: staffSchema }) staff: Staff,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new NameStaff(caller, id, staff));
  }

  @Post(':id/finish')
  @Route('Finish a tournament, as its director', CHANGES_TOURNAMENT)
  finish(
    @Me() caller: Caller,
    @Id() id: string,
    @Query({ schema: finishQuerySchema }) { withoutPlayoff }: FinishQuery,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new FinishTournament(caller, id, withoutPlayoff));
  }

  @Post(':id/cancellation')
  @Route('Cancel a tournament that has not begun, as its director', CHANGES_TOURNAMENT)
  cancel(@Me() caller: Caller, @Id() id: string): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new ChangeTournament(caller, id, { type: 'cancel' }));
  }

  @Post(':id/reopen')
  @Route('Reopen a finished or cancelled tournament, as its director', CHANGES_TOURNAMENT)
  reopen(@Me() caller: Caller, @Id() id: string): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new ChangeTournament(caller, id, { type: 'reopen' }));
  }

  @Get(':id/divisions/:division/standings')
  @Route("A division's standings, with every player's card", {
    access: 'anyone',
    answer: standingsSchema,
    polled: true,
  })
  standings(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Query({ schema: standingsQuerySchema }) query: StandingsQuery,
  ): Promise<Refusable<Standings>> {
    return this.queries.execute(new GetStandings(caller, id, division, query));
  }

  @Get(':id/history')
  @Route('Who changed what, when, and from what; newest first', {
    access: 'anyone',
    answer: pageOf(historyEntrySchema),
    polled: true,
  })
  history(
    @Id() id: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Refusable<Page<TournamentHistoryEntry>>> {
    return this.queries.execute(new GetHistory(id, query));
  }
}
