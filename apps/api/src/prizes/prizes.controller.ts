import {
  prizePlanSchema,
  prizeReportSchema,
  type PrizePlan,
  type PrizeReport,
} from '@istaka/contracts';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable, type Refusal } from '../platform/index.js';
import { GetPrizePlan } from './get-prize-plan.js';
import { GetPrizes } from './get-prizes.js';
import { SetPrizePlan } from './set-prize-plan.js';

@Controller('tournaments/:id')
export class PrizesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('prize-plan')
  @Route("A tournament's categories, team rule and list of prizes", {
    access: 'anyone',
    answer: prizePlanSchema,
  })
  plan(@Id() id: string): Promise<Refusable<PrizePlan>> {
    return this.queries.execute(new GetPrizePlan(id));
  }

  @Put('prize-plan')
  @Route('Set the categories, the team rule and the list of prizes', { access: 'account' })
  setPlan(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: prizePlanSchema }) plan: PrizePlan,
  ): Promise<Refusal | null> {
    return this.commands.execute(new SetPrizePlan(caller, id, plan));
  }

  @Get('prizes')
  @Route('Who takes each prize, and the standings of categories and teams', {
    access: 'anyone',
    answer: prizeReportSchema,
    polled: true,
  })
  prizes(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<PrizeReport>> {
    return this.queries.execute(new GetPrizes(caller, id));
  }
}
