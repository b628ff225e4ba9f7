import {
  addPlayerSchema,
  addedPlayerSchema,
  changeDetailsSchema,
  maskSchema,
  playerDetailsSchema,
  renameSchema,
  type AddPlayer as NewPlayer,
  type AddedPlayer,
  type ChangeDetails,
  type Mask,
  type PlayerDetails,
  type Rename,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable, type Refusal } from '../../platform/index.js';
import { ErasePlayer } from '../erasure/erase-player.js';
import { OFFICIAL_ROLES } from '../staff/duties.js';
import { AddPlayer } from './add-player.js';
import { ChangePlayer } from './change-player.js';
import { GetDetails } from './get-details.js';
import { RenamePlayer } from './rename-player.js';

@Controller('players')
export class RegisterController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route('Add a person to the register', {
    access: OFFICIAL_ROLES,
    answer: addedPlayerSchema,
    idempotent: true,
    created: true,
  })
  add(
    @Me() caller: Caller,
    @Body({ schema: addPlayerSchema }) player: NewPlayer,
  ): Promise<Refusable<AddedPlayer>> {
    return this.commands.execute(new AddPlayer(caller, player));
  }

  @Put(':id/name')
  @Route('Rename a player. The old name still finds them', { access: OFFICIAL_ROLES })
  rename(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: renameSchema }) { displayName }: Rename,
  ): Promise<Refusal | null> {
    return this.commands.execute(new RenamePlayer(caller, id, displayName));
  }

  @Get(':id/details')
  @Route('All that the register holds of a player, for them or an official', {
    access: 'account',
    answer: playerDetailsSchema,
  })
  details(@Me() caller: Caller, @Id() id: string): Promise<Refusable<PlayerDetails>> {
    return this.queries.execute(new GetDetails(caller, id));
  }

  @Put(':id/details')
  @Route("Change a player's club, city or birth year", { access: OFFICIAL_ROLES })
  changeDetails(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: changeDetailsSchema }) change: ChangeDetails,
  ): Promise<Refusal | null> {
    return this.commands.execute(new ChangePlayer(caller, id, change));
  }

  @Put(':id/mask')
  @Route("Mask your own name in public, or as an official anyone's", { access: 'account' })
  mask(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: maskSchema }) mask: Mask,
  ): Promise<Refusal | null> {
    return this.commands.execute(new ChangePlayer(caller, id, mask));
  }

  @Post(':id/erasure')
  @Route("Erase a person's name, account and texts for good", {
    access: ['admin'],
    idempotent: true,
  })
  erase(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new ErasePlayer(caller, id));
  }
}
