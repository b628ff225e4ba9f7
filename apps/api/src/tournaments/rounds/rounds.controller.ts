import {
  forfeitsSchema,
  lateSeatSchema,
  reseatSchema,
  roundQuerySchema,
  roundSchema,
  type Forfeits,
  type LateSeat,
  type Reseat,
  type RoundQuery,
  type TournamentChange,
  type TournamentRound,
} from '@istaka/contracts';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Ordinal, Route, type Caller, type Refusable } from '../../platform/index.js';
import { ChangeTournament } from '../change-tournament.js';
import { CHANGES_TOURNAMENT } from '../routes.js';
import { GetRound } from './get-round.js';

@Controller('tournaments/:id/divisions/:division/rounds/:round')
export class RoundsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('A published round with its results', {
    access: 'anyone',
    answer: roundSchema,
    polled: true,
  })
  round(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Query({ schema: roundQuerySchema }) { entrant }: RoundQuery,
  ): Promise<Refusable<TournamentRound>> {
    return this.queries.execute(new GetRound(caller, id, { division, round }, entrant));
  }

  @Post('reseating')
  @Route('Seat some entrants anew; no other table moves', CHANGES_TOURNAMENT)
  reseat(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Body({ schema: reseatSchema }) request: Reseat,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, { type: 'reseat', ...request, division, round }),
    );
  }

  @Post('late-seat')
  @Route('Seat a late player against the bye', CHANGES_TOURNAMENT)
  seatLate(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Body({ schema: lateSeatSchema }) { entrant }: LateSeat,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, { type: 'seat-against-bye', entrant, division, round }),
    );
  }

  @Put('tables/:table/forfeits')
  @Route('Say who never came to a table', CHANGES_TOURNAMENT)
  forfeit(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Ordinal('table') table: number,
    @Body({ schema: forfeitsSchema }) request: Forfeits,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, {
        type: 'set-forfeits',
        ...request,
        division,
        round,
        table,
      }),
    );
  }

  @Delete('tables/:table/rival-slips')
  @Route('Keep the result, and dismiss the slips that differ from it', CHANGES_TOURNAMENT)
  keepResult(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Ordinal('table') table: number,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, { type: 'clear-rival-slips', division, round, table }),
    );
  }
}
