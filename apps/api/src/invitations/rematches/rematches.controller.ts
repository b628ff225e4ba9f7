import { rematchSchema, type Rematch } from '@istaka/contracts';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { AgreeToRematch } from './agree-to-rematch.js';
import { DeclineRematch } from './decline-rematch.js';
import { GetRematch } from './get-rematch.js';

const forPlayers = { access: 'account', guests: true, answer: rematchSchema } as const;

@Controller('games/:id/rematch')
export class RematchesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('Who wants a rematch of your game, and the new game once all do', forPlayers)
  get(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Rematch>> {
    return this.queries.execute(new GetRematch(caller, id));
  }

  @Post()
  @Route('Ask for a rematch, or accept one', { ...forPlayers, idempotent: true })
  async agree(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Rematch>> {
    return (await this.commands.execute(new AgreeToRematch(caller, id))) ?? this.get(caller, id);
  }

  @Delete()
  @Route('Decline a rematch, or take back your request for one', forPlayers)
  async decline(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Rematch>> {
    return (await this.commands.execute(new DeclineRematch(caller, id))) ?? this.get(caller, id);
  }
}
