import { Module } from '@nestjs/common';
import { AccountsModule } from '../../people/people.module.js';
import { JobRunner } from './job-runner.js';
import { Queues } from './queues.js';
import { Sweeper } from './sweeper.js';

@Module({
  imports: [AccountsModule],
  providers: [JobRunner, Queues, Sweeper],
  exports: [Queues],
})
export class JobsModule {}
