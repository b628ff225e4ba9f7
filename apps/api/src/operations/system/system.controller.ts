import { systemStateSchema, type SystemState } from '@istaka/contracts';
import { Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Me, Route, type Caller, type Refusal } from '../../platform/index.js';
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
  @Route('Run every failed job again', { access, idempotent: true })
  retry(@Me() caller: Caller): Promise<Refusal | null> {
    return this.commands.execute(new RetryFailedJobs(caller));
  }

  @Post('rebuild')
  @Route('Have the worker make the read models again from the log', { access, idempotent: true })
  rebuild(@Me() caller: Caller): Promise<Refusal | null> {
    return this.commands.execute(new RequestRebuild(caller));
  }
}
