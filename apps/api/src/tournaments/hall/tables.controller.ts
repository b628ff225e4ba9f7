import {
  broadcastSchema,
  broadcastSettingsSchema,
  tableGameSchema,
  type BroadcastSettings,
  type TableBroadcast,
  type TableGame,
} from '@istaka/contracts';
import type { TableAddress } from '@istaka/tournament';
import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Ordinal, Route, type Caller, type Refusable } from '../../platform/index.js';
import { ChangeTable } from './change-table.js';
import { GetBroadcast } from './get-broadcast.js';

const CHANGES_TABLE = { access: 'account', idempotent: true, answer: tableGameSchema } as const;

@Controller('tournaments/:id/divisions/:division/rounds/:round/tables/:table')
export class TablesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('game')
  @Route("A table's game, for a score sheet or a dispute while it is played", CHANGES_TABLE)
  open(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Ordinal('table') table: number,
  ): Promise<Refusable<TableGame>> {
    return this.commands.execute(
      new ChangeTable(caller, id, { type: 'open-table', division, round, table }),
    );
  }

  @Get('broadcast')
  @Route("A broadcast table's moves, with its racks hidden or delayed", {
    access: 'anyone',
    answer: broadcastSchema,
    polled: true,
  })
  watch(
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Ordinal('table') table: number,
  ): Promise<Refusable<TableBroadcast>> {
    return this.queries.execute(new GetBroadcast(id, { division, round, table }));
  }

  @Put('broadcast')
  @Route('Broadcast a table from its score sheet', CHANGES_TABLE)
  broadcast(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Ordinal('table') table: number,
    @Body({ schema: broadcastSettingsSchema }) settings: BroadcastSettings,
  ): Promise<Refusable<TableGame>> {
    return this.setBroadcast(caller, id, { division, round, table }, settings);
  }

  @Delete('broadcast')
  @Route('End the broadcast of a table', CHANGES_TABLE)
  endBroadcast(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Ordinal('table') table: number,
  ): Promise<Refusable<TableGame>> {
    return this.setBroadcast(caller, id, { division, round, table }, null);
  }

  private setBroadcast(
    caller: Caller,
    id: string,
    at: TableAddress,
    broadcast: BroadcastSettings | null,
  ): Promise<Refusable<TableGame>> {
    return this.commands.execute(
      new ChangeTable(caller, id, { type: 'set-broadcast', ...at, broadcast }),
    );
  }
}
