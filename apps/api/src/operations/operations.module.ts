import { Module } from '@nestjs/common';
import { JobsModule } from '../platform/jobs/jobs.module.js';
import { GetSystemStateHandler } from './system/get-system-state.js';
import { RequestRebuildHandler } from './system/request-rebuild.js';
import { RetryFailedJobsHandler } from './system/retry-failed-jobs.js';
import { RunRequestedRebuildHandler } from './system/run-requested-rebuild.js';
import { SystemController } from './system/system.controller.js';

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
