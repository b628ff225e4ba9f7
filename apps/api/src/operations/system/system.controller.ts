import { systemStateSchema, type SystemState } from '@istaka/contracts';
import { Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { GetSystemState } from './get-system-state.js';
import { RequestRebuild } from './request-rebuild.js';
import { RetryFailedJobs } from './retry-failed-jobs.js';

const access = ['admin'] as const;

@Controller('system')
export class SystemController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('The state of the queues, the outbox and the read models', {
    access,
    answer: systemStateSchema,
  })
  state(): Promise<SystemState> {
    return this.queries.execute(new GetSystemState());
  }

  @Post('retry')
  @Route('Run every failed job again', { access })
  retry(@Me() caller: Caller): Promise<Refusable<undefined>> {
    return this.commands.execute(new RetryFailedJobs(caller));
  }

  @Post('rebuild')
  @Route('Have the worker make the read models again from the log', { access })
  rebuild(@Me() caller: Caller): Promise<void> {
    return this.commands.execute(new RequestRebuild(caller));
  }
}
