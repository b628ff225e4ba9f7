import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module.js';
import { Metrics } from './metrics.js';
import { Monitor } from './monitor.js';

@Module({
  imports: [JobsModule],
  providers: [Metrics, Monitor],
})
export class MonitoringModule {}
