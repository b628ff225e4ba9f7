import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module.js';
import { GetSystemStateHandler } from './get-system-state.js';
import { RequestRebuildHandler } from './request-rebuild.js';
import { RetryFailedJobsHandler } from './retry-failed-jobs.js';
import { RunRequestedRebuildHandler } from './run-requested-rebuild.js';
import { SystemController } from './system.controller.js';

@Module({
  imports: [JobsModule],
  controllers: [SystemController],
  providers: [
    GetSystemStateHandler,
    RequestRebuildHandler,
    RetryFailedJobsHandler,
    RunRequestedRebuildHandler,
  ],
})
export class SystemModule {}
